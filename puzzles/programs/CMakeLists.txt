snakecheck_library(programs
  SOURCES checker.cpp checker_program.cpp generator.cpp oracle.cpp reference.cpp tool.cpp validators.cpp
  PUBLIC snakecheck::classroom snakecheck::properties
  PRIVATE Boost::headers snakecheck::yaml)
snakecheck_speed_up(programs)
snakecheck_add_cold(programs constants.cpp definition.cpp kattis.cpp properties.cpp puzzle.cpp testcase_ac.cpp
                    time_limit.cpp)

snakecheck_test(steering SOURCES steering_test.cpp LINK snakecheck::programs)

if(SNAKECHECK_TESTS)
  add_executable(problem_bench problem_bench.cpp)
  target_link_libraries(problem_bench PRIVATE snakecheck::programs)
  snakecheck_own(problem_bench)
endif()
