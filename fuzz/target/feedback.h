// Tells libFuzzer what happened in a game. A snake loop has so few branches that edge coverage is
// full within seconds, and cannot tell a long snake from a short one.
#pragma once

#include "generators/traits.h"

namespace snakecheck::fuzz {

// libFuzzer gives up on an empty corpus unless its first input, which is no case, has a feature.
// Such an input is not counted as an execution.
void feed_back_unreadable();

void feed_back(const Traits& traits);

// Counts what a game has reached and, unless the guidance rules it out, feeds it back.
void note_game(const Case& game, const Outcome& outcome);

}  // namespace snakecheck::fuzz
