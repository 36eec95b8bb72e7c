cmake_minimum_required(VERSION 3.22)
project(my_simulator CXX)
enable_testing()

find_package(snakecheck REQUIRED)
snakecheck_add_simulator(my_simulator SOURCES my_simulator.cpp)
