snakecheck_library(evidence SOURCES measure.cpp verify.cpp PUBLIC snakecheck::fuzz snakecheck::snake)
snakecheck_speed_up(evidence COLD)
