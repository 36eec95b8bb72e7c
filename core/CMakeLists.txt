snakecheck_library(core SOURCES case.cpp encoding.cpp simulator.cpp text.cpp words.cpp)

snakecheck_test(core SOURCES simulator_test.cpp text_test.cpp LINK snakecheck::core)
