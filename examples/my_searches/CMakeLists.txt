cmake_minimum_required(VERSION 3.22)
project(my_searches CXX)

find_package(snakecheck REQUIRED)
add_executable(my_searches my_searches.cpp)
target_link_libraries(my_searches PRIVATE snakecheck::props)
