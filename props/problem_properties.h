// What can be held of any puzzle: of its solution, and of its own programs.
#pragma once

#include <string_view>
#include <vector>

#include "problem/puzzle.h"
#include "props/property_search.h"

namespace snakecheck {

// The first has the name of Snake's first, so that one filter serves both.
std::vector<std::string_view> problem_property_names();

// Why a property does not apply to the puzzle. Empty if it does.
std::string why_skipped(std::string_view property, const problem::Puzzle& puzzle);

// RapidCheck draws the generator's choices. Throws PuzzleError if a property of the puzzle's own
// programs fails, since that is no verdict on the subject.
PropertyRun search_problem_property(std::string_view property, const problem::Puzzle& puzzle,
                                    search::SystemUnderTest& subject, std::uint64_t seed,
                                    std::int64_t cases, search::Options options);

}  // namespace snakecheck
