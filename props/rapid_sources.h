// Cases that RapidCheck draws, as sources for a search. They grow within each unit.
#pragma once

#include <cstdint>

#include "problem/generated_inputs.h"
#include "search/sources.h"

namespace snakecheck {

// Games of Snake.
search::CaseSource rapid_games(std::uint64_t seed, std::int64_t count);

// What a user's generators write from RapidCheck's choices. `inputs` must outlive it.
search::CaseSource rapid_inputs(const problem::GeneratedInputs& inputs, std::uint64_t seed,
                                std::int64_t count);

}  // namespace snakecheck
