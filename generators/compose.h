// Makes a case from habits: the walk first, then the apples and the late turns that suit it.
#pragma once

#include "common/random.h"
#include "core/case.h"
#include "generators/habits.h"

namespace snakecheck {

Case compose(const Habits& habits, Random& random);

// Keeps the board and the route of `game`, and derives everything else afresh.
Case furnish(Case game, const Habits& habits, Random& random);

}  // namespace snakecheck
