snakecheck_library(core SOURCES case.cpp encoding.cpp simulator.cpp text.cpp words.cpp)
