snakecheck_library(properties
  SOURCES arbitrary.cpp own_claims.cpp properties.cpp rapid.cpp
  PUBLIC snakecheck::problem snakecheck::snake rapidcheck)
snakecheck_speed_up(properties)
snakecheck_add_cold(properties grid_model.cpp problem_properties.cpp property_search.cpp rapid_sources.cpp
                    rapid_steerings.cpp)

snakecheck_test(props SOURCES props_test.cpp LINK snakecheck::properties)
