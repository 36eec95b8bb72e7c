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
snakecheck_embed(lexer syntax/tokens.py)

snakecheck_library(runner
  SOURCES excerpt.cpp process_runner.cpp runner.cpp steering.cpp trace.cpp trouble.cpp
  PUBLIC snakecheck::common snakecheck::os
  PRIVATE nlohmann_json::nlohmann_json ICU::uc ICU::i18n)
snakecheck_speed_up(runner)
snakecheck_add_cold(runner build.cpp decode.cpp escaping.cpp languages.cpp machine.cpp neighbours.cpp opening.cpp
                    other_files.cpp refusals.cpp source.cpp syntax/syntax.cpp syntax/tokens.cpp timeouts.cpp tools.cpp
                    watch.cpp work_folder.cpp
                    ${language_sources} "${CMAKE_CURRENT_BINARY_DIR}/embedded_lexer.cpp"
                    "${CMAKE_CURRENT_BINARY_DIR}/language_table.cpp"
                    "${CMAKE_CURRENT_BINARY_DIR}/embedded_languages.cpp")
