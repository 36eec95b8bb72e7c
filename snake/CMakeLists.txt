snakecheck_embed(package kattis/domjudge-problem.ini kattis/input_validators/validate.py
                 kattis/problem.yaml kattis/problem_statement/problem.en.tex)
file(GLOB faults CONFIGURE_DEPENDS faults/*.cpp)
snakecheck_library(snake
  SOURCES answers.cpp baselines.cpp cases.cpp code_runner.cpp corpus.cpp engines.cpp exposure.cpp
          grade.cpp mistakes.cpp package.cpp picture.cpp puzzle.cpp ${faults}
          "${CMAKE_CURRENT_BINARY_DIR}/embedded_package.cpp"
  PUBLIC snakecheck::explanations snakecheck::generators
  PRIVATE snakecheck::corpus)
snakecheck_speed_up(snake ALONE baselines.cpp engines.cpp)

snakecheck_test(snake SOURCES puzzle_test.cpp mistakes_test.cpp repair_test.cpp LINK snakecheck::snake)
snakecheck_test(solutions SOURCES solution_test.cpp LINK snakecheck::snake)

if(SNAKECHECK_TESTS)
  foreach(bench IN ITEMS runner_bench simulator_bench)
    add_executable(${bench} ${bench}.cpp)
    target_link_libraries(${bench} PRIVATE snakecheck::snake benchmark::benchmark fmt::fmt)
    snakecheck_own(${bench})
  endforeach()
endif()
