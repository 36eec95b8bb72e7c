file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
snakecheck_library(searches SOURCES ${sources} PUBLIC snakecheck::runners)
snakecheck_speed_up(searches)

snakecheck_test(search SOURCES search_test.cpp trust_test.cpp LINK snakecheck::searches)
