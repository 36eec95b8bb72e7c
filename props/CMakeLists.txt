snakecheck_library(properties
  SOURCES arbitrary.cpp own_claims.cpp properties.cpp rapid.cpp
  PUBLIC snakecheck::snake rapidcheck)
snakecheck_speed_up(properties)
snakecheck_add_cold(properties grid_model.cpp property_search.cpp)

snakecheck_test(props SOURCES props_test.cpp LINK snakecheck::properties)
