file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.in *.out)
snakecheck_embed(corpus ${files})
snakecheck_library(corpus SOURCES "${CMAKE_CURRENT_BINARY_DIR}/embedded_corpus.cpp")
