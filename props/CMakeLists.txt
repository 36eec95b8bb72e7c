# grid_model.cpp must be optimized: the linker may take its copy of the grids for the simulator too.
snakecheck_library(properties
  SOURCES arbitrary.cpp grid_model.cpp own_claims.cpp properties.cpp rapid.cpp
  PUBLIC snakecheck::problem snakecheck::snake rapidcheck)
snakecheck_speed_up(properties)
snakecheck_add_cold(properties problem_properties.cpp property_search.cpp rapid_sources.cpp
                    rapid_steerings.cpp)

# What docs/library.md offers.
snakecheck_library(props SOURCES searches.cpp PUBLIC snakecheck::properties)
snakecheck_speed_up(props COLD)

snakecheck_test(props SOURCES props_test.cpp LINK snakecheck::properties)
