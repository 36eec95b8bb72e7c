snakecheck_library(oracle SOURCES judge.cpp oracle.cpp verdict.cpp PUBLIC snakecheck::core)
