file(GLOB sources CONFIGURE_DEPENDS code/*.cpp fix/*.cpp rules/*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
snakecheck_library(explain
  SOURCES counterparts.cpp explanation.cpp mistakes.cpp mutants.cpp patch_trials.cpp repair.cpp suspects.cpp ${sources}
  PUBLIC snakecheck::search
  PRIVATE Boost::headers)
snakecheck_speed_up(explain COLD)

snakecheck_test(explain SOURCES fix/test_set_test.cpp outline_test.cpp rules/rules_test.cpp
  LINK snakecheck::explain)
