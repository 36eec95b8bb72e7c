snakecheck_embed(backwards writers/pattern.h writers/shapes.h writers/habit.h writers/sites.inc writers/testlib.inc)
snakecheck_library(programs
  SOURCES checker.cpp checker_program.cpp generator.cpp oracle.cpp reference.cpp tool.cpp validators.cpp
          writers/backwards.cpp writers/backwards_run.cpp writers/scaled_writer.cpp
          format/reader.cpp format/values.cpp format/writer.cpp
  PUBLIC snakecheck::classroom snakecheck::properties
  PRIVATE Boost::headers snakecheck::yaml)
snakecheck_speed_up(programs)
snakecheck_add_cold(programs constants.cpp definition.cpp kattis.cpp properties.cpp puzzle.cpp testcase_ac.cpp
                    time_limit.cpp format/format.cpp format/graph.cpp format/inference.cpp format/scanner.cpp format/skeleton.cpp
                    writers/habit_search.cpp "${CMAKE_CURRENT_BINARY_DIR}/embedded_backwards.cpp")

snakecheck_test(format SOURCES format/format_test.cpp LINK snakecheck::programs)
snakecheck_test(steering SOURCES steering_test.cpp LINK snakecheck::programs)

if(SNAKECHECK_TESTS)
  add_executable(problem_bench problem_bench.cpp)
  target_link_libraries(problem_bench PRIVATE snakecheck::programs)
  snakecheck_own(problem_bench)
endif()
