snakecheck_library(oracle SOURCES judge.cpp oracle.cpp verdict.cpp PUBLIC snakecheck::core)

snakecheck_test(oracle SOURCES oracle_test.cpp LINK snakecheck::oracle)
