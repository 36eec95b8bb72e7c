# Keeps programs that were written against a release working. A superseded header lies here under
# its released path, and its adapter joins the library that had the function.

include(moved_headers.cmake)
set(forwarders "${CMAKE_CURRENT_BINARY_DIR}/include")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS moved_headers.txt)
snakecheck_write_forwarders("${forwarders}")
target_include_directories(snakecheck_common PUBLIC
                           "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>"
                           "$<BUILD_INTERFACE:${forwarders}>")

if(SNAKECHECK_MISSING)
  return()
endif()

# These three targets were released with Snake inside them.
file(GLOB adapters CONFIGURE_DEPENDS subjects/*.cpp search/*.cpp)
snakecheck_library(subjects SOURCES ${adapters} PUBLIC snakecheck::snake)
snakecheck_speed_up(subjects COLD)
foreach(name IN ITEMS search explain)
  add_library(snakecheck_${name} INTERFACE)
  add_library(snakecheck::${name} ALIAS snakecheck_${name})
  set_target_properties(snakecheck_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(snakecheck_${name} INTERFACE snakecheck::subjects)
endforeach()

target_link_libraries(snakecheck_differential_target INTERFACE snakecheck::subjects)

# The released targets of the higher folders are their adapters, on top of today's libraries.
foreach(names IN ITEMS "props;properties;subjects" "fuzz;campaigns;props" "cli;commands;fuzz")
  list(POP_FRONT names released today below)
  file(GLOB adapters CONFIGURE_DEPENDS ${released}/*.cpp)
  snakecheck_library(${released} SOURCES ${adapters} PUBLIC snakecheck::${today} snakecheck::${below})
  snakecheck_speed_up(${released} COLD ALONE ${adapters})
endforeach()
