snakecheck_library(explain
  SOURCES mistakes.cpp
  PUBLIC snakecheck::search
  PRIVATE fmt::fmt snakecheck::re2)

snakecheck_test(explain SOURCES explain_test.cpp LINK snakecheck::explain)
