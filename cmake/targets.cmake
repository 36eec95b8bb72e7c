# How this project's own targets are made. Nothing here touches a parent project's settings.

function(snakecheck_own target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
                         "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/="
                         $<$<BOOL:${SNAKECHECK_WERROR}>:-Werror>)
endfunction()

# snakecheck_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) makes snakecheck::NAME.
function(snakecheck_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  set(target snakecheck_${name})
  add_library(${target} STATIC ${arg_SOURCES})
  add_library(snakecheck::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>"
                             "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/snakecheck>")
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  snakecheck_own(${target})
  # Without these, position-independent code keeps a file's functions from being inlined.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
endfunction()

# Compiles many files as one, so that the standard library's templates are compiled once for them
# all. Private names must therefore differ within a library.
function(snakecheck_batch target)
  if(SNAKECHECK_QUICK_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
  endif()
endfunction()

# snakecheck_speed_up(NAME [COLD] [ALONE file...]) makes a library of the harness quicker to build,
# by batches and precompiled headers. Files named ALONE stay out of the batches. A COLD library has
# no code that runs once for each case, and is not optimized, which halves its time again.
function(snakecheck_speed_up name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "" "ALONE")
  set(target snakecheck_${name})
  target_link_libraries(${target} PRIVATE fmt::fmt snakecheck::re2)
  if(NOT SNAKECHECK_QUICK_BUILD)
    return()
  endif()
  snakecheck_batch(${target})
  set_source_files_properties(${arg_ALONE} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(arg_COLD)
    target_compile_options(${target} PRIVATE -O0)
  endif()
  # The first library of each kind precompiles the headers for the others.
  get_property(owner GLOBAL PROPERTY snakecheck_headers_${arg_COLD})
  if(owner)
    target_precompile_headers(${target} REUSE_FROM ${owner})
  else()
    target_precompile_headers(${target} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/precompiled.h")
    set_property(GLOBAL PROPERTY snakecheck_headers_${arg_COLD} ${target})
  endif()
endfunction()

# Adds files to the library NAME that are compiled as if it were COLD.
function(snakecheck_add_cold name)
  set(target snakecheck_${name}_cold)
  add_library(${target} OBJECT ${ARGN})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE "$<TARGET_PROPERTY:snakecheck_${name},INCLUDE_DIRECTORIES>")
  snakecheck_own(${target})
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  snakecheck_speed_up(${name}_cold COLD)
  target_sources(snakecheck_${name} PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

# snakecheck_test(NAME SOURCES ... LINK ...) makes NAME_test, as one ctest test.
function(snakecheck_test name)
  if(NOT SNAKECHECK_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name}_test ${arg_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  snakecheck_own(${name}_test)
  # The tests' own code is not worth the optimizer's time.
  target_compile_options(${name}_test PRIVATE -O0)
  target_compile_definitions(${name}_test PRIVATE
    "SNAKECHECK_ROOT=\"${PROJECT_SOURCE_DIR}\""
    "SNAKECHECK_PROGRAM=\"${PROJECT_BINARY_DIR}/snakecheck\""
    "SNAKECHECK_TRAPPED=\"${PROJECT_BINARY_DIR}/trapped\"")
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600
                       ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache")
endfunction()

# Writes NAME_catalogue.cpp, which defines cli::NAME_catalogue() as the bytes of a compiled .po file.
function(snakecheck_embed_catalogue name file)
  find_program(SNAKECHECK_MSGFMT msgfmt)
  if(NOT SNAKECHECK_MSGFMT)
    message(FATAL_ERROR "Install the Debian package gettext, or let ./run do it")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.mo")
  execute_process(COMMAND "${SNAKECHECK_MSGFMT}" -o "${compiled}" "${file}" COMMAND_ERROR_IS_FATAL ANY)
  file(READ "${compiled}" bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  file(CONFIGURE OUTPUT ${name}_catalogue.cpp @ONLY CONTENT "#include <vector>
namespace snakecheck::cli { std::vector<char> @name@_catalogue() { return {@bytes@}; } }\n")
endfunction()

# Writes embedded_NAME.cpp, which defines embedded_NAME() as a table of the given text files.
function(snakecheck_embed name)
  set(entries "")
  foreach(file IN LISTS ARGN)
    file(READ "${CMAKE_CURRENT_SOURCE_DIR}/${file}" text)
    string(APPEND entries "{\"${file}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" embedded_${name}.cpp @ONLY)
endfunction()
