snakecheck_library(common SOURCES encoding.cpp verdict.cpp)

# A conda environment's iconv.h hides the C library's.
find_package(Iconv QUIET)
if(Iconv_FOUND AND NOT Iconv_IS_BUILT_IN)
  target_link_libraries(snakecheck_common PRIVATE ${Iconv_LIBRARIES})
endif()
