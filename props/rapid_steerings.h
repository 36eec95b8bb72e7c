// RapidCheck's choices for a user's generator. As in rapid.h, use it from one thread at a time.
#pragma once

#include <cstdint>
#include <vector>

#include "subjects/steering.h"

namespace snakecheck {

// The first draws, where sizes mostly are, grow with RapidCheck's size. It chooses the distribution
// of the others.
std::vector<Steering> draw_steerings(std::uint64_t seed, int count);

}  // namespace snakecheck
