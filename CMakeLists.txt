cmake_minimum_required(VERSION 3.22)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  include(cmake/prefer_clang.cmake)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type")
endif()

project(snakecheck VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Differential testing and fuzzing for the Snake puzzle (Baekjoon 3190)")

option(SNAKECHECK_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(SNAKECHECK_QUICK_BUILD "Precompile headers, and compile several files as one" ON)
option(SNAKECHECK_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
include(cmake/add_simulator.cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
else()
  # A parent project builds only what it links.
  set(snakecheck_on_demand EXCLUDE_FROM_ALL)
endif()

if(SNAKECHECK_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(benchmark REQUIRED)
endif()

snakecheck_find_dependencies()

# Each folder includes only those before it.
add_subdirectory(common ${snakecheck_on_demand})
add_subdirectory(core ${snakecheck_on_demand})
add_subdirectory(oracle ${snakecheck_on_demand})
add_subdirectory(generators ${snakecheck_on_demand})
if(NOT SNAKECHECK_MISSING)
  foreach(folder IN ITEMS os corpus runner search explain props fuzz classroom puzzles/programs puzzles/snake
                          puzzles/snake/evidence report cli)
    add_subdirectory(${folder} ${snakecheck_on_demand})
  endforeach()
elseif(PROJECT_IS_TOP_LEVEL)
  message(FATAL_ERROR "Install these Debian packages, or let ./run do it: ${SNAKECHECK_MISSING}")
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(scripts)
  include(cmake/install.cmake)
endif()
