snakecheck_embed(lexer code/tokens.py)
file(GLOB sources CONFIGURE_DEPENDS code/*.cpp fix/*.cpp)
snakecheck_library(explain
  SOURCES mistakes.cpp repair.cpp suspects.cpp ${sources} "${CMAKE_CURRENT_BINARY_DIR}/embedded_lexer.cpp"
  PUBLIC snakecheck::search
  PRIVATE fmt::fmt snakecheck::re2)

snakecheck_test(explain SOURCES explain_test.cpp repair_test.cpp LINK snakecheck::explain)
