snakecheck_library(fuzz
  SOURCES audit.cpp byte_puzzle.cpp campaign.cpp canary.cpp counterexample.cpp exposure.cpp folder.cpp
          identity.cpp merge.cpp outlook.cpp records.cpp retrial.cpp solution.cpp target_runner.cpp targets.cpp
          triage.cpp worker.cpp worker_pool.cpp
  PUBLIC snakecheck::explain
  PRIVATE nlohmann_json::nlohmann_json)
snakecheck_speed_up(fuzz COLD)
file(RELATIVE_PATH libexec "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}")
set_source_files_properties(targets.cpp PROPERTIES
                            COMPILE_DEFINITIONS "SNAKECHECK_LIBEXEC_FROM_BIN=\"${libexec}/snakecheck\"")

# What the fuzz targets hold besides the code under test. Triage runs them as fork servers.
set(server "${PROJECT_SOURCE_DIR}/runner/languages/cpp/server.c")
set_source_files_properties(${server} PROPERTIES LANGUAGE CXX)
snakecheck_library(differential_target
  SOURCES target/differential_target.cpp target/feedback.cpp target/mutator.cpp target/runtime.cpp ${server}
  PUBLIC snakecheck::engines)
snakecheck_library(solution_target
  SOURCES target/case_bytes.cpp target/guide.cpp target/runtime.cpp target/solution_target.cpp
  PUBLIC snakecheck::fuzz)
snakecheck_speed_up(solution_target)
snakecheck_library(target_puzzles SOURCES target/feedback.cpp target/puzzles.cpp
                   PUBLIC snakecheck::programs snakecheck::snake)
snakecheck_speed_up(target_puzzles)
snakecheck_library(reader_target SOURCES target/reader_target.cpp target/runtime.cpp ${server}
                   PUBLIC snakecheck::core)

snakecheck_can_fuzz(can_fuzz)
if(can_fuzz)
  # These instrumented copies take the place of the libraries' own.
  set(core "${PROJECT_SOURCE_DIR}/core")
  file(GLOB faults CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/puzzles/snake/faults/*.cpp")
  snakecheck_add_differential_fuzzer(snakecheck-fuzz "${core}/simulator.cpp" ${faults}
                                     "${PROJECT_SOURCE_DIR}/puzzles/snake/default_subject.cpp")
  snakecheck_add_fuzzer(snakecheck-fuzz-reader snakecheck::reader_target "${core}/case.cpp"
                        "${PROJECT_SOURCE_DIR}/common/encoding.cpp" "${core}/text.cpp" "${core}/words.cpp")
  snakecheck_add_solution_fuzzer(snakecheck-fuzz-solution)
  foreach(program IN ITEMS snakecheck-fuzz snakecheck-fuzz-reader)
    snakecheck_own(${program})
    snakecheck_batch(${program})
  endforeach()
elseif(PROJECT_IS_TOP_LEVEL)
  message(STATUS "The fuzz targets are skipped: they need Clang and libclang-rt-dev")
endif()

snakecheck_test(fuzz SOURCES fuzz_test.cpp LINK snakecheck::fuzz snakecheck::snake)
