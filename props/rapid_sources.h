// Cases that RapidCheck draws, as sources for a search. They grow within each unit.
#pragma once

#include <cstdint>
#include <functional>

#include "search/choices/generated_cases.h"
#include "search/sources.h"

namespace snakecheck {

// `draw` makes the choices of one RapidCheck run. RapidCheck has global state, so threads take
// turns at that, and visit the source that it returns afterwards.
search::CaseSource in_batches(std::uint64_t seed, std::int64_t count,
                              std::function<search::CaseSource(std::uint64_t seed, int size)> draw);

// What writers make of RapidCheck's choices. `cases` must outlive it.
search::CaseSource rapid_inputs(const search::GeneratedCases& cases, std::uint64_t seed,
                                std::int64_t count);

}  // namespace snakecheck
