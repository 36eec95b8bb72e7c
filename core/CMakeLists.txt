snakecheck_library(core SOURCES case.cpp simulator.cpp text.cpp words.cpp PUBLIC snakecheck::common)

# GCC would turn the engine's tests that are joined on purpose back into a branch each.
set_source_files_properties(simulator.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-thread-jumps>)

snakecheck_test(core SOURCES simulator_test.cpp text_test.cpp LINK snakecheck::core)
