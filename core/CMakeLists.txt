snakecheck_library(core SOURCES case.cpp simulator.cpp text.cpp words.cpp PUBLIC snakecheck::common)

snakecheck_test(core SOURCES simulator_test.cpp text_test.cpp LINK snakecheck::core)
