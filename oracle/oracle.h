// The naive reference: a list of cells and a loop. It shares only the types with the simulator.
// Keep it slow and plain; its worth is that anyone can check it against docs/format.md.
#pragma once

#include <optional>
#include <vector>

#include "core/case.h"
#include "core/outcome.h"

namespace snakecheck::oracle {

State start(const Case& game);

// Plays one second. If the game ends in it, returns the outcome and leaves `state` as it was.
std::optional<Outcome> step(const Case& game, State& state);

Outcome play(const Case& game);

// The game when `second` is over. A second outside the game gives its first or last living state.
State state_at(const Case& game, int second);

}  // namespace snakecheck::oracle
