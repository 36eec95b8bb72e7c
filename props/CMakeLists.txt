snakecheck_library(properties
  SOURCES arbitrary.cpp grid_model.cpp own_claims.cpp properties.cpp property_search.cpp rapid.cpp
  PUBLIC snakecheck::snake rapidcheck)
snakecheck_speed_up(properties)

snakecheck_test(props SOURCES props_test.cpp LINK snakecheck::properties)
