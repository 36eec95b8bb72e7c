snakecheck_embed_catalogue(korean "${PROJECT_SOURCE_DIR}/po/ko.po")
# These serve any puzzle. The program that links them defines what puzzles.h declares.
file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp)
snakecheck_library(cli
  SOURCES arguments.cpp dispatch.cpp help.cpp input.cpp language.cpp ${sources}
          "${CMAKE_CURRENT_BINARY_DIR}/korean_catalogue.cpp"
  PUBLIC snakecheck::properties snakecheck::report
  PRIVATE Boost::locale Boost::program_options)
snakecheck_speed_up(cli COLD)

file(GLOB snake_commands CONFIGURE_DEPENDS snake/*.cpp)
snakecheck_library(commands SOURCES puzzles.cpp ${snake_commands}
                   PUBLIC snakecheck::cli snakecheck::evidence snakecheck::programs)
snakecheck_speed_up(commands COLD)
set_source_files_properties(help.cpp PROPERTIES
                            COMPILE_DEFINITIONS "SNAKECHECK_VERSION=\"${PROJECT_VERSION}\"")

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_executable(snakecheck main.cpp "${PROJECT_SOURCE_DIR}/puzzles/snake/default_subject.cpp")
snakecheck_link_harness(snakecheck snakecheck::commands)
snakecheck_own(snakecheck)

# The program with all that it may start. ./run builds less for a command that does not fuzz.
add_custom_target(programs)
add_dependencies(programs snakecheck)
if(TARGET snakecheck-fuzz)
  add_dependencies(programs snakecheck-fuzz snakecheck-fuzz-reader snakecheck-fuzz-solution)
endif()
add_custom_command(TARGET snakecheck POST_BUILD
                   COMMAND snakecheck manual --format man > snakecheck.1
                   COMMAND snakecheck manual --format bash > snakecheck.bash
                   BYPRODUCTS snakecheck.1 snakecheck.bash)

if(NOT SNAKECHECK_TESTS)
  return()
endif()

add_test(NAME properties COMMAND snakecheck props --seed 1 --cases 10000)
add_test(NAME catalogue COMMAND python3 "${PROJECT_SOURCE_DIR}/po/catalogue_test.py" "$<TARGET_FILE:snakecheck>")
snakecheck_test(sharing SOURCES sharing_test.cpp LINK snakecheck::snake)
add_dependencies(sharing_test snakecheck)
foreach(name IN ITEMS borrowing cases class inside judges limits patches problem stored_data toolchain verdicts)
  snakecheck_test(${name} SOURCES ${name}_test.cpp LINK snakecheck::snake)
  add_dependencies(${name}_test programs)
endforeach()
add_executable(withhold "${PROJECT_SOURCE_DIR}/os/testdata/withhold.cpp")
target_link_libraries(withhold PRIVATE snakecheck::seccomp)
snakecheck_own(withhold)
snakecheck_test(sandbox SOURCES sandbox_test.cpp LINK snakecheck::snake fmt::fmt)
target_compile_definitions(sandbox_test PRIVATE "SNAKECHECK_WITHHOLD=\"$<TARGET_FILE:withhold>\"")
add_dependencies(sandbox_test programs withhold)
snakecheck_test(commands SOURCES commands_test.cpp "${PROJECT_SOURCE_DIR}/puzzles/snake/default_subject.cpp"
                LINK snakecheck::commands)
add_dependencies(commands_test programs)

foreach(way IN ITEMS installed fetched)
  add_test(NAME package_${way} COMMAND "${PROJECT_SOURCE_DIR}/cmake/package_test" ${way}
                                       "${PROJECT_BINARY_DIR}" "${CMAKE_CXX_COMPILER}")
  set_tests_properties(package_${way} PROPERTIES LABELS package COST 100
                       ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
endforeach()

if(NOT TARGET snakecheck-fuzz)
  add_test(NAME campaign COMMAND "${CMAKE_COMMAND}" -E echo "skipped: fuzzing needs Clang")
  set_tests_properties(campaign PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
  return()
endif()

# Every general command, on a toy puzzle, in programs that do not link Snake.
add_executable(toy testdata/toy.cpp)
target_link_libraries(toy PRIVATE snakecheck::cli)
add_executable(toy-fuzz-solution testdata/toy_target.cpp)
target_link_options(toy-fuzz-solution PRIVATE -fsanitize=fuzzer)
snakecheck_link_whole(toy-fuzz-solution snakecheck::solution_target)
foreach(program IN ITEMS toy toy-fuzz-solution)
  snakecheck_own(${program})
  target_compile_options(${program} PRIVATE -O0)
endforeach()
snakecheck_test(toy SOURCES toy_test.cpp LINK snakecheck::snake)
target_compile_definitions(toy_test PRIVATE "SNAKECHECK_TOY=\"$<TARGET_FILE:toy>\"")
add_dependencies(toy_test toy toy-fuzz-solution)

file(GLOB corpus CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/corpus/*/*.in")
add_test(NAME sanitized_corpus COMMAND snakecheck-fuzz ${corpus})
add_test(NAME sanitized_corpus_reader COMMAND snakecheck-fuzz-reader ${corpus})

set(traps "${PROJECT_SOURCE_DIR}/fuzz/traps_test.cpp")
snakecheck_add_simulator(trapped SOURCES "${traps}")
snakecheck_add_fuzzer(trapped-fuzz-reader snakecheck::reader_target "${traps}")
snakecheck_test(campaign SOURCES campaign_test.cpp LINK snakecheck::fuzz snakecheck::snake)
add_dependencies(campaign_test programs trapped trapped-fuzz-reader)
set_tests_properties(campaign PROPERTIES COST 200)  # The longest, so it starts first.

# The program and its fuzz target again, in a folder of their own, with a simulator that has a bug.
set(broken testdata/broken_simulator.cpp "${PROJECT_SOURCE_DIR}/puzzles/snake/default_subject.cpp")
add_executable(broken main.cpp ${broken})
snakecheck_link_harness(broken snakecheck::commands)
snakecheck_add_differential_fuzzer(broken-fuzz ${broken})
foreach(suffix IN ITEMS "" -fuzz)
  set_target_properties(broken${suffix} PROPERTIES OUTPUT_NAME snakecheck${suffix}
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/with_a_bug")
endforeach()
snakecheck_test(broken_simulator SOURCES broken_simulator_test.cpp LINK snakecheck::snake)
target_compile_definitions(broken_simulator_test PRIVATE "SNAKECHECK_BROKEN=\"$<TARGET_FILE:broken>\"")
add_dependencies(broken_simulator_test broken broken-fuzz)
