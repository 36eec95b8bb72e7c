snakecheck_library(core SOURCES case.cpp encoding.cpp simulator.cpp text.cpp words.cpp)

# A conda environment's iconv.h hides the C library's.
find_package(Iconv QUIET)
if(Iconv_FOUND AND NOT Iconv_IS_BUILT_IN)
  target_link_libraries(snakecheck_core PRIVATE ${Iconv_LIBRARIES})
endif()

snakecheck_test(core SOURCES simulator_test.cpp text_test.cpp LINK snakecheck::core)
