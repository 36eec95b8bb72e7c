name: Snake
limits:
  memory: 512
