// The simple programs that the simulator's speed is measured against. Each returns the answer.
#pragma once

#include "core/case.h"

namespace snakecheck {

// The best simple program: a byte grid with a wall border, cleared only as far as N needs, one
// index step a second, the body in a 256-entry ring, no allocation.
int solve_with_byte_grid(const Case& game);

// What most people write: a grid of vectors and a deque.
int solve_with_deque(const Case& game);

}  // namespace snakecheck
