// Steers a game by what a program has compared while it played it.
#pragma once

#include "common/random.h"
#include "core/case.h"

namespace snakecheck {

// In `second` of a game, or 0 if that is not known, a program had `left` and `right` side by side.
// What they stand for is not known either. A branch that it took has two equal ones.
struct Hint {
  int second;
  int left;
  int right;
};

// Guesses that one of the two is a second, a row, a column, a cell, a length, a count or the board,
// and moves that by the difference. Or it ends the game in some way just then.
Case follow_hint(const Case& game, Hint hint, Random& random);

}  // namespace snakecheck
