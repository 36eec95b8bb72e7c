snakecheck_embed(backwards writers/pattern.h writers/shapes.h writers/habit.h writers/site.inc writers/numbers.inc
                 writers/words.inc writers/sites.inc writers/testlib.inc)
snakecheck_library(programs
  SOURCES checker.cpp checker_program.cpp generator.cpp oracle.cpp reference.cpp tool.cpp validators.cpp
          writers/backwards.cpp writers/backwards_run.cpp writers/scaled_writer.cpp writers/variations.cpp
          format/reader.cpp format/values.cpp format/writer.cpp
  PUBLIC snakecheck::classroom snakecheck::properties
  PRIVATE Boost::headers snakecheck::yaml)
snakecheck_speed_up(programs)
snakecheck_add_cold(programs constants.cpp definition.cpp kattis.cpp properties.cpp puzzle.cpp testcase_ac.cpp
                    time_limit.cpp format/format.cpp format/graph.cpp format/inference.cpp format/scanner.cpp format/skeleton.cpp
                    writers/clues.cpp writers/habit_search.cpp writers/site_plans.cpp
                    "${CMAKE_CURRENT_BINARY_DIR}/embedded_backwards.cpp")

snakecheck_test(format SOURCES format/format_test.cpp LINK snakecheck::programs)
snakecheck_test(steering SOURCES steering_test.cpp LINK snakecheck::programs)

if(SNAKECHECK_TESTS)
  add_executable(problem_bench problem_bench.cpp)
  target_link_libraries(problem_bench PRIVATE snakecheck::programs)
  snakecheck_own(problem_bench)
endif()

snakecheck_can_fuzz(can_fuzz)
if(SNAKECHECK_TESTS AND can_fuzz)
  # These instrumented copies take the place of the library's own.
  add_executable(format_fuzzer format/format.cpp format/format_fuzzer.cpp format/graph.cpp format/reader.cpp
                               format/scanner.cpp format/values.cpp)
  target_compile_options(format_fuzzer PRIVATE -O0 -fsanitize=fuzzer,undefined -fno-sanitize-recover=all)
  target_link_options(format_fuzzer PRIVATE -fsanitize=fuzzer,undefined)
  target_link_libraries(format_fuzzer PRIVATE snakecheck::search fmt::fmt snakecheck::re2)
  snakecheck_own(format_fuzzer)
  snakecheck_batch(format_fuzzer)
  add_test(NAME format_fuzzer COMMAND format_fuzzer -seed=1 -runs=30000 -max_len=200
                                      "-dict=${CMAKE_CURRENT_SOURCE_DIR}/format/format.dict")
endif()
