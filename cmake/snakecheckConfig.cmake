# find_package(snakecheck). core, oracle and generators need only the standard library; the rest of
# the harness is there when its dependencies are.
include("${CMAKE_CURRENT_LIST_DIR}/snakecheck_basics.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_simulator.cmake")

snakecheck_find_dependencies()
if(NOT SNAKECHECK_MISSING)
  include("${CMAKE_CURRENT_LIST_DIR}/snakecheck_harness.cmake")
endif()
