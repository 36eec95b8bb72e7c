file(GLOB sources CONFIGURE_DEPENDS code/*.cpp fix/*.cpp)
snakecheck_library(explanations
  SOURCES explanation.cpp mistakes.cpp patch_trials.cpp repair.cpp suspects.cpp ${sources}
  PUBLIC snakecheck::searches)
snakecheck_speed_up(explanations COLD)

snakecheck_test(explain SOURCES outline_test.cpp rules_test.cpp LINK snakecheck::explanations)
