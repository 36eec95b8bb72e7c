snakecheck_embed(package kattis/domjudge-problem.ini kattis/input_validators/validate.py
                 kattis/problem.txt kattis/problem.yaml kattis/problem_statement/problem.en.tex)
# The code that fuzz targets test. They replace the canary with an instrumented copy of their own.
file(GLOB faults CONFIGURE_DEPENDS faults/*.cpp)
snakecheck_library(engines SOURCES baselines.cpp engines.cpp ${faults} PUBLIC snakecheck::generators)
snakecheck_batch(snakecheck_engines)
set_source_files_properties(baselines.cpp engines.cpp faults/canary.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

snakecheck_embed(player replay.js)
# grid_model.cpp must be optimized: the linker may take its copy of the grids for the simulator too.
snakecheck_library(snake
  SOURCES answers.cpp cases.cpp code_runner.cpp games.cpp grid_model.cpp mistakes.cpp own_claims.cpp properties.cpp
          rapid.cpp reference.cpp
  PUBLIC snakecheck::arbitrary snakecheck::engines snakecheck::explain snakecheck::properties
  PRIVATE snakecheck::corpus nlohmann_json::nlohmann_json)
snakecheck_speed_up(snake)
snakecheck_add_cold(snake advice.cpp canaries.cpp corpus.cpp explainer.cpp exposure.cpp package.cpp picture.cpp
                    player.cpp puzzle.cpp watch/divergence.cpp watch/inspection.cpp watch/learning.cpp watch/role.cpp
                    "${CMAKE_CURRENT_BINARY_DIR}/embedded_package.cpp" "${CMAKE_CURRENT_BINARY_DIR}/embedded_player.cpp")

snakecheck_test(props SOURCES properties_test.cpp LINK snakecheck::snake)
snakecheck_test(snake SOURCES puzzle_test.cpp mistakes_test.cpp repair_test.cpp watch_test.cpp
                LINK snakecheck::snake)
snakecheck_test(solutions SOURCES solution_test.cpp LINK snakecheck::snake)

if(SNAKECHECK_TESTS)
  foreach(bench IN ITEMS runner_bench simulator_bench)
    add_executable(${bench} ${bench}.cpp)
    target_link_libraries(${bench} PRIVATE snakecheck::snake benchmark::benchmark fmt::fmt)
    snakecheck_own(${bench})
  endforeach()
endif()
