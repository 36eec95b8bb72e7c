// Copies of a right solution with one slip each, which good tests should reject.
#pragma once

#include <cstdint>
#include <vector>

#include "search/wrong_solution.h"

namespace snakecheck {

// At most `count`, made by the cheapest edits of --fix and spread over the lines. Some may not
// build, and some may still be right. There are none in a language that --fix does not know.
std::vector<search::WrongSolution> mutants_of(Source reference, int count, std::uint64_t seed);

}  // namespace snakecheck
