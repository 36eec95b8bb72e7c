snakecheck_library(fuzz
  SOURCES campaign.cpp folder.cpp merge.cpp probe.cpp race.cpp records.cpp squad.cpp
          targets.cpp triage.cpp worker.cpp
  PUBLIC snakecheck::props
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json snakecheck::re2)
file(RELATIVE_PATH libexec "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}")
set_source_files_properties(targets.cpp PROPERTIES
                            COMPILE_DEFINITIONS "SNAKECHECK_LIBEXEC_FROM_BIN=\"${libexec}/snakecheck\"")

# What the fuzz targets hold besides the code under test. Triage runs them as fork servers.
set(runtime runtime.cpp "${PROJECT_SOURCE_DIR}/subjects/servers/fork_server.c")
set_source_files_properties(${runtime} PROPERTIES LANGUAGE CXX)
snakecheck_library(differential_target
  SOURCES differential_target.cpp feedback.cpp mutator.cpp ${runtime}
  PUBLIC snakecheck::subjects)
snakecheck_library(reader_target SOURCES reader_target.cpp ${runtime} PUBLIC snakecheck::core)

snakecheck_can_fuzz(can_fuzz)
if(can_fuzz)
  # These instrumented copies take the place of the libraries' own.
  set(core "${PROJECT_SOURCE_DIR}/core")
  snakecheck_add_differential_fuzzer(snakecheck-fuzz "${core}/simulator.cpp"
                                     "${PROJECT_SOURCE_DIR}/subjects/default_subject.cpp")
  snakecheck_add_fuzzer(snakecheck-fuzz-reader snakecheck::reader_target "${core}/case.cpp"
                        "${core}/encoding.cpp" "${core}/text.cpp" "${core}/words.cpp")
  snakecheck_own(snakecheck-fuzz)
  snakecheck_own(snakecheck-fuzz-reader)
elseif(PROJECT_IS_TOP_LEVEL)
  message(STATUS "The fuzz targets are skipped: they need Clang and libclang-rt-dev")
endif()
