snakecheck_library(props
  SOURCES arbitrary.cpp grid_model.cpp own_claims.cpp properties.cpp rapid.cpp run_property.cpp
  PUBLIC snakecheck::explain rapidcheck)

snakecheck_test(props SOURCES props_test.cpp LINK snakecheck::props)
