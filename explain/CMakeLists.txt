file(GLOB sources CONFIGURE_DEPENDS code/*.cpp fix/*.cpp rules/*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
file(GLOB rules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" rules/*.rules)
snakecheck_embed(rules ${rules})
snakecheck_library(explain
  SOURCES counterparts.cpp explanation.cpp mistakes.cpp mutants.cpp patch_trials.cpp repair.cpp suspects.cpp ${sources}
          "${CMAKE_CURRENT_BINARY_DIR}/embedded_rules.cpp"
  PUBLIC snakecheck::search
  PRIVATE Boost::headers)
snakecheck_speed_up(explain)

snakecheck_test(explain SOURCES fix/edit_chain_test.cpp fix/test_set_test.cpp outline_test.cpp rules/rules_test.cpp
  LINK snakecheck::explain)
