snakecheck_library(searches
  SOURCES case_counter.cpp claims.cpp trial.cpp puzzle.cpp sources.cpp system_under_test.cpp sweep.cpp
  PUBLIC snakecheck::runners)
snakecheck_speed_up(searches)
snakecheck_add_cold(searches check.cpp conclude.cpp coverage.cpp failure_store.cpp find.cpp helper_files.cpp isolation.cpp
                    pairing.cpp rejections.cpp shrinking.cpp solution_files.cpp tests.cpp tracing.cpp
                    trust.cpp)

snakecheck_test(search SOURCES search_test.cpp trust_test.cpp LINK snakecheck::searches)
