snakecheck_library(properties
  SOURCES property_search.cpp rapid_sources.cpp
  PUBLIC snakecheck::search rapidcheck)
snakecheck_speed_up(properties COLD)

# These two are Snake's. They are here because docs/library.md offers them under these names.
snakecheck_library(arbitrary SOURCES arbitrary.cpp PUBLIC snakecheck::generators rapidcheck)
snakecheck_library(props SOURCES searches.cpp PUBLIC snakecheck::snake)
snakecheck_speed_up(props COLD)
