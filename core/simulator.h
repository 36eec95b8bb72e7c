// The fast bitset simulator. Both functions require `is_valid(game)`, as `read_case` ensures.
#pragma once

#include "core/case.h"
#include "core/outcome.h"

namespace snakecheck {

// Plays the game to its end, without touching the heap.
Outcome simulate(const Case& game);

// The game when `second` is over. A second outside the game gives its first or last living state.
State state_at(const Case& game, int second);

}  // namespace snakecheck
