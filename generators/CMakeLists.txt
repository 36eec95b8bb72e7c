snakecheck_library(generators
  SOURCES anatomy.cpp compose.cpp enumerate.cpp feeding.cpp habits.cpp hints.cpp landmarks.cpp
          manoeuvres.cpp mutate.cpp order.cpp pilot.cpp profiles.cpp repair.cpp route.cpp shrink.cpp shrink_passes.cpp
          suite.cpp traits.cpp walk.cpp
  PUBLIC snakecheck::oracle)
snakecheck_batch(snakecheck_generators)

snakecheck_test(generators SOURCES generators_test.cpp LINK snakecheck::generators)
