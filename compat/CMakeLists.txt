# Keeps programs that were written against a release working. A superseded header lies here under
# its released path, and its adapter joins the library that had the function. Nothing else in the
# project includes these.

set(forwarders "${CMAKE_CURRENT_BINARY_DIR}/include")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS moved_headers.txt)
file(STRINGS moved_headers.txt rows REGEX "^[^#]")
foreach(row IN LISTS rows)
  separate_arguments(headers UNIX_COMMAND "${row}")
  list(POP_FRONT headers released)
  list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" includes ${headers})
  file(CONFIGURE OUTPUT "${forwarders}/${released}" CONTENT "#pragma once\n\n${includes}")
endforeach()
target_include_directories(snakecheck_subjects PUBLIC
                           "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>"
                           "$<BUILD_INTERFACE:${forwarders}>")

foreach(library IN ITEMS subjects props fuzz cli)
  file(GLOB adapters CONFIGURE_DEPENDS ${library}/*.cpp)
  target_sources(snakecheck_${library} PRIVATE ${adapters})
endforeach()
