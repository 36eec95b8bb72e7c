snakecheck_embed(pages pages/replay.js pages/style.css)
snakecheck_library(cli
  SOURCES arguments.cpp campaign_page.cpp campaign_report.cpp check_command.cpp
          dispatch.cpp exhaust_command.cpp faults_command.cpp fuzz_command.cpp gen_command.cpp
          grade_command.cpp help.cpp input.cpp json.cpp junit.cpp manual_command.cpp
          measure_command.cpp merge_command.cpp minimize_command.cpp options.cpp pages.cpp
          picture.cpp props_command.cpp report.cpp show_command.cpp solve_command.cpp terminal.cpp
          validate_command.cpp verify_command.cpp
          "${CMAKE_CURRENT_BINARY_DIR}/embedded_pages.cpp"
  PUBLIC snakecheck::fuzz
  PRIVATE Boost::program_options fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
          snakecheck::re2)
set_source_files_properties(help.cpp PROPERTIES
                            COMPILE_DEFINITIONS "SNAKECHECK_VERSION=\"${PROJECT_VERSION}\"")

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_executable(snakecheck main.cpp "${PROJECT_SOURCE_DIR}/subjects/default_subject.cpp")
target_link_libraries(snakecheck PRIVATE snakecheck::cli)
snakecheck_own(snakecheck)
if(TARGET snakecheck-fuzz)
  add_dependencies(snakecheck snakecheck-fuzz snakecheck-fuzz-reader)
endif()
add_custom_command(TARGET snakecheck POST_BUILD
                   COMMAND snakecheck manual --format man > snakecheck.1
                   COMMAND snakecheck manual --format bash > snakecheck.bash
                   BYPRODUCTS snakecheck.1 snakecheck.bash)
