# A language is a folder: its .cpp files are compiled, and its other files are compiled in.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/languages" languages/*)
foreach(folder IN LISTS folders)
  string(APPEND declarations "Language ${folder}_language();\n")
  string(APPEND calls "${folder}_language(), ")
endforeach()
configure_file(language_table.cpp.in language_table.cpp @ONLY)
file(GLOB language_sources CONFIGURE_DEPENDS languages/*/*.cpp)
file(GLOB language_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" languages/*/*.*)
list(FILTER language_files EXCLUDE REGEX "\\.(cpp|h)$")
file(GLOB canaries CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" languages/*/testdata/*)
snakecheck_embed(languages ${language_files} ${canaries})

snakecheck_library(subjects
  SOURCES baselines.cpp build.cpp code_runner.cpp decode.cpp engines.cpp languages.cpp machine.cpp
          other_files.cpp process_runner.cpp response.cpp runner.cpp solution.cpp source.cpp trace.cpp
          work_folder.cpp faults/bitsets.cpp faults/canary.cpp faults/faults.cpp faults/rules.cpp faults/scale.cpp
          faults/textbook.cpp ${language_sources} "${CMAKE_CURRENT_BINARY_DIR}/language_table.cpp"
          "${CMAKE_CURRENT_BINARY_DIR}/embedded_languages.cpp"
  PUBLIC snakecheck::generators snakecheck::os
  PRIVATE fmt::fmt snakecheck::re2 ICU::uc ICU::i18n)

snakecheck_test(subjects SOURCES solution_test.cpp LINK snakecheck::subjects)

if(SNAKECHECK_TESTS)
  foreach(bench IN ITEMS runner_bench simulator_bench)
    add_executable(${bench} ${bench}.cpp)
    target_link_libraries(${bench} PRIVATE snakecheck::subjects benchmark::benchmark fmt::fmt)
    snakecheck_own(${bench})
  endforeach()
endif()
