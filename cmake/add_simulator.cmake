# The calls that put a simulator under the harness. docs/library.md describes them.

# From 3.28 on CMake scans C++20 for modules, with a tool that Clang's package does not bring.
if(NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang"
   AND NOT CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  if(CMAKE_CURRENT_SOURCE_DIR STREQUAL snakecheck_SOURCE_DIR AND NOT PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF PARENT_SCOPE)
  endif()
endif()

# Links all of a library, since libFuzzer finds its functions by name.
function(snakecheck_link_whole target library)
  target_link_libraries(${target} PRIVATE
    -Wl,--whole-archive "$<TARGET_FILE:${library}>" -Wl,--no-whole-archive ${library})
endfunction()

# Of several copies of a template's function the linker keeps the first, and some of the harness is
# not optimized. So the libraries that do the work of each case come first.
function(snakecheck_link_harness target)
  foreach(library IN ITEMS generators oracle)
    snakecheck_link_whole(${target} snakecheck::${library})
  endforeach()
  target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

function(snakecheck_can_fuzz result)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_QUIET ON)
    set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=fuzzer,address,undefined)
    check_cxx_source_compiles(
      "extern \"C\" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }"
      SNAKECHECK_HAS_FUZZER)
  endif()
  set(${result} "${SNAKECHECK_HAS_FUZZER}" PARENT_SCOPE)
endfunction()

# A libFuzzer program. Only its own sources, the code under test, are sanitized and give coverage:
# the oracle and the mutator come ready built in `entry`.
function(snakecheck_add_fuzzer target entry)
  add_executable(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES CXX_SCAN_FOR_MODULES OFF)
  if(entry STREQUAL "snakecheck::differential_target")
    # The canary must give coverage as the code under test does. Installed, it lies beside this file.
    find_file(canary canary.cpp NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED
              PATHS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../puzzles/snake/faults")
    target_sources(${target} PRIVATE "${canary}")
  endif()
  target_compile_options(${target} PRIVATE -O2 -g -UNDEBUG -D_GLIBCXX_ASSERTIONS
    -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
    "-fsanitize-coverage-ignorelist=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/coverage_ignores.txt")
  target_link_options(${target} PRIVATE -fsanitize=fuzzer,address,undefined LINKER:--as-needed)
  snakecheck_link_whole(${target} ${entry})
endfunction()

function(snakecheck_add_differential_fuzzer target)
  snakecheck_add_fuzzer(${target} snakecheck::differential_target ${ARGN})
  # Comparisons guide mutations of bytes, which this target's mutator does not make.
  target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp,stack-depth)
  # The sanitizers' checks make even the smallest function too large to be inlined.
  target_compile_options(${target} PRIVATE "SHELL:-mllvm -inline-threshold=1000")
endfunction()

# The libFuzzer program for solutions. They run in other processes, so nothing here is instrumented.
function(snakecheck_add_solution_fuzzer target)
  file(CONFIGURE OUTPUT "${target}.cpp" CONTENT "// All of its code comes ready built.\n")
  add_executable(${target} "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  target_link_options(${target} PRIVATE -fsanitize=fuzzer LINKER:--as-needed)
  snakecheck_link_harness(${target})
  snakecheck_link_whole(${target} snakecheck::solution_target)
  snakecheck_link_whole(${target} snakecheck::target_puzzles)
endfunction()

# snakecheck_add_simulator(NAME SOURCES file... [FUNCTION name] [STATE_FUNCTION name]
#                          [TESTS folder] [LINK library...])
function(snakecheck_add_simulator name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;STATE_FUNCTION;TESTS" "SOURCES;LINK")
  list(APPEND arg_SOURCES ${arg_UNPARSED_ARGUMENTS})
  if(NOT arg_SOURCES)
    message(FATAL_ERROR "snakecheck_add_simulator(${name}) needs SOURCES")
  endif()
  if(SNAKECHECK_MISSING)
    message(FATAL_ERROR "snakecheck_add_simulator needs these Debian packages: ${SNAKECHECK_MISSING}")
  endif()
  if(NOT arg_FUNCTION)
    set(arg_FUNCTION solve)
  endif()
  if(arg_TESTS)
    cmake_path(ABSOLUTE_PATH arg_TESTS NORMALIZE)
    if(NOT IS_DIRECTORY "${arg_TESTS}")
      message(FATAL_ERROR "snakecheck_add_simulator(${name}): there is no folder ${arg_TESTS}")
    endif()
  endif()
  set(glue "${CMAKE_CURRENT_BINARY_DIR}/${name}-glue")
  foreach(part IN ITEMS simulator main)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${part}.cpp.in" "${glue}/${part}.cpp" @ONLY)
  endforeach()

  add_executable(${name} ${arg_SOURCES} "${glue}/simulator.cpp" "${glue}/main.cpp")
  snakecheck_link_harness(${name} snakecheck::commands ${arg_LINK})
  add_test(NAME ${name}.props COMMAND ${name} props --seed 1)

  snakecheck_can_fuzz(can_fuzz)
  if(can_fuzz)
    snakecheck_add_differential_fuzzer(${name}-fuzz ${arg_SOURCES} "${glue}/simulator.cpp")
    target_link_libraries(${name}-fuzz PRIVATE ${arg_LINK})
    snakecheck_add_solution_fuzzer(${name}-fuzz-solution)
    add_dependencies(${name} ${name}-fuzz ${name}-fuzz-solution)
  else()
    message(STATUS "${name}-fuzz is skipped: fuzzing needs CXX=clang++ and libclang-rt-dev")
  endif()
endfunction()
