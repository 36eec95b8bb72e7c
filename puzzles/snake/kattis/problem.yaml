name: Snake
uuid: 0d7309d5-41b1-40b5-bcd2-7bdc91c9e50f
limits:
  memory: 512
