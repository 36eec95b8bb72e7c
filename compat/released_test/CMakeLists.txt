# A project written against the releases 339530e and 56cc1d9. cmake/package_test builds it on the
# installed and on the fetched package. What it uses must never be edited to suit a change.
file(STRINGS headers.txt headers)

# Each header alone, so that none relies on another's includes.
foreach(header IN LISTS headers)
  string(MAKE_C_IDENTIFIER "${header}" name)
  file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "#include \"${header}\"\n")
  list(APPEND singles "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  string(APPEND includes "#include \"${header}\"\n")
endforeach()
file(CONFIGURE OUTPUT every_header.h CONTENT "${includes}")
add_library(each_header OBJECT EXCLUDE_FROM_ALL ${singles})
target_compile_options(each_header PRIVATE -O0)
target_link_libraries(each_header PRIVATE snakecheck::cli)

foreach(target IN ITEMS core oracle generators os corpus subjects search explain props fuzz
                        differential_target solution_target evidence cli)
  if(NOT TARGET snakecheck::${target})
    message(FATAL_ERROR "the released target snakecheck::${target} is gone")
  endif()
endforeach()

add_executable(documented documented.cpp)
target_link_libraries(documented PRIVATE snakecheck::props)
target_compile_options(documented PRIVATE -O0)
foreach(program IN ITEMS declared second)
  add_executable(${program} ${program}.cpp)
  target_include_directories(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${program} PRIVATE snakecheck::cli)
  target_compile_options(${program} PRIVATE -O0)
endforeach()
