cmake_minimum_required(VERSION 3.22)
project(my_properties CXX)

find_package(snakecheck REQUIRED)
find_package(GTest REQUIRED)
add_executable(my_properties my_properties.cpp)
target_link_libraries(my_properties PRIVATE snakecheck::props GTest::gtest_main)
