// Finds which sites of a validator are sizes, and habits with which its conditions hold. It tries
// small cases, and what works there is kept for large ones.
#pragma once

#include "puzzles/programs/writers/clues.h"

namespace snakecheck::programs {

Habits find_habits(const BackwardsProgram& program, const Clues& clues);

struct LargeHabits {
  Habits any;
  Habits at_limits;  // Single numbers that are no sizes are at their limits too, where they may be.
};

// Adds those that only the largest cases need. That may take seconds.
LargeHabits find_large_habits(const BackwardsProgram& program, const Clues& clues,
                              const Habits& of_small_cases);

}  // namespace snakecheck::programs
