snakecheck_library(search
  SOURCES check.cpp claims.cpp conclude.cpp corpus.cpp coverage.cpp exposure.cpp failure_store.cpp find.cpp
          grade.cpp shrinking.cpp sources.cpp sweep.cpp test_folder.cpp
  PUBLIC snakecheck::subjects
  PRIVATE snakecheck::corpus fmt::fmt)

snakecheck_test(search SOURCES search_test.cpp LINK snakecheck::search)
