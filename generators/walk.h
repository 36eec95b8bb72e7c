// Walks a head over the board. Random turns kill a snake within seconds; a walk looks ahead.
#pragma once

#include <vector>

#include "common/random.h"
#include "core/case.h"
#include "generators/habits.h"

namespace snakecheck {

// At most `habits.turns` turns, all made on the board.
std::vector<Turn> walk(const Habits& habits, Random& random);

}  // namespace snakecheck
