snakecheck_library(evidence SOURCES measure.cpp verify.cpp PUBLIC snakecheck::fuzz PRIVATE fmt::fmt)
