snakecheck_library(problem
  SOURCES choice_passes.cpp choice_shrinker.cpp generator.cpp judge.cpp tokens.cpp tool.cpp
  PUBLIC snakecheck::searches
  PRIVATE snakecheck::yaml)
snakecheck_speed_up(problem)
snakecheck_add_cold(problem choice_mutator.cpp definition.cpp generated_inputs.cpp kattis.cpp distributions.cpp
                    puzzle.cpp recipe.cpp testcase_ac.cpp text_shrinker.cpp)

snakecheck_test(steering SOURCES steering_test.cpp LINK snakecheck::problem)

if(SNAKECHECK_TESTS)
  add_executable(problem_bench problem_bench.cpp)
  target_link_libraries(problem_bench PRIVATE snakecheck::problem)
  snakecheck_own(problem_bench)
endif()
