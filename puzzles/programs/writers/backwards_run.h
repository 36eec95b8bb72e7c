// Runs a testlib validator backwards, with our own stand-in for testlib.h. habit.h has the
// protocol.
#pragma once

#include <map>

#include "puzzles/programs/tool.h"
#include "puzzles/programs/writers/habit.h"
#include "puzzles/programs/writers/scaled_writer.h"

namespace snakecheck::programs {

struct SitePlan {
  bool is_word = false;
  bool is_size = false;  // The length of the input depends on its value.
  int habit = 0;         // A NumberHabit or a WordHabit.
};

using Habits = std::map<unsigned, SitePlan>;  // By the sites' keys.

struct BackwardsRun {
  struct Site {
    unsigned key;
    bool is_word;
    std::int64_t visits;
    search::Reach reach;
  };

  std::string text{};
  int failures = 0;  // Of the validator's conditions.
  std::vector<Site> sites{};
  Draws draws{};
};

class BackwardsProgram {
 public:
  // It starts to build it.
  BackwardsProgram(Source validator, const os::Arguments& flags);

  // Gives each site the words that it reads in these inputs. Throws PuzzleError if it does not
  // build.
  void learn_words(const std::vector<std::string>& inputs);

  BackwardsRun run(ValidatorMode mode, const Habits& habits, const Outline& outline,
                   const Steering& steering) const;

 private:
  Tool tool_;
  std::string words_;
};

}  // namespace snakecheck::programs
