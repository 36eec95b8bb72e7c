snakecheck_library(evidence SOURCES measure.cpp verify.cpp PUBLIC snakecheck::campaigns snakecheck::snake)
snakecheck_speed_up(evidence COLD)
