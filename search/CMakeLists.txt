snakecheck_library(search
  SOURCES case_counter.cpp choices/chooser.cpp choices/passes.cpp choices/shrinker.cpp claims.cpp sources.cpp sweep.cpp
          system_under_test.cpp token_checker.cpp tokens.cpp trial.cpp
  PUBLIC snakecheck::runner)
snakecheck_speed_up(search)
snakecheck_add_cold(search cases.cpp check.cpp choices/distributions.cpp choices/generated_cases.cpp
                    choices/likelihood.cpp choices/mutator.cpp choices/recipe.cpp choices/text_shrinker.cpp conclude.cpp conclude_at_scale.cpp
                    costly_cases.cpp coverage.cpp growth.cpp
                    failure_store.cpp find.cpp sound_checker.cpp isolation.cpp pairing.cpp puzzle.cpp puzzle_error.cpp
                    shrinking.cpp tests.cpp tracing.cpp trust.cpp work.cpp)

snakecheck_test(search SOURCES growth_test.cpp search_test.cpp trust_test.cpp LINK snakecheck::search)
