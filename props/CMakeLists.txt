snakecheck_library(props
  SOURCES check.cpp diagnose.cpp exhaust.cpp minimize.cpp properties.cpp rapid.cpp
          replay.cpp run_properties.cpp strength.cpp sweep.cpp test_folder.cpp
  PUBLIC snakecheck::subjects
  PRIVATE snakecheck::corpus fmt::fmt rapidcheck)

snakecheck_test(props SOURCES props_test.cpp LINK snakecheck::props)
