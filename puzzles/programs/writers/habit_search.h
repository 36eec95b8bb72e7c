// Finds which sites of a validator are sizes, and habits with which its conditions hold. It tries
// small cases, and what works there is kept for large ones.
#pragma once

#include "puzzles/programs/writers/backwards_run.h"

namespace snakecheck::programs {

Habits find_habits(const BackwardsProgram& program);

}  // namespace snakecheck::programs
