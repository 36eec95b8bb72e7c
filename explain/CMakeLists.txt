snakecheck_embed(lexer code/tokens.py)
file(GLOB sources CONFIGURE_DEPENDS code/*.cpp fix/*.cpp)
snakecheck_library(explanations
  SOURCES explanation.cpp mistakes.cpp patch_trials.cpp repair.cpp suspects.cpp ${sources} "${CMAKE_CURRENT_BINARY_DIR}/embedded_lexer.cpp"
  PUBLIC snakecheck::searches)
snakecheck_speed_up(explanations COLD)

snakecheck_test(explain SOURCES outline_test.cpp rules_test.cpp LINK snakecheck::explanations)
