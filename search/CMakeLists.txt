snakecheck_embed(package kattis/domjudge-problem.ini kattis/input_validators/validate.py
                 kattis/problem.yaml kattis/problem_statement/problem.en.tex)
snakecheck_library(search
  SOURCES check.cpp claims.cpp conclude.cpp corpus.cpp coverage.cpp exposure.cpp failure_store.cpp find.cpp
          grade.cpp package.cpp pairing.cpp rejections.cpp
          "${CMAKE_CURRENT_BINARY_DIR}/embedded_package.cpp" shrinking.cpp solution_files.cpp sources.cpp sweep.cpp test_folder.cpp
  PUBLIC snakecheck::subjects
  PRIVATE snakecheck::corpus fmt::fmt snakecheck::re2)

snakecheck_test(search SOURCES search_test.cpp LINK snakecheck::search)
