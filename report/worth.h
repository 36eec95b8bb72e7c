#pragma once

#include <string>

#include "search/search_result.h"

namespace snakecheck {

// What a pass on a user's puzzle is worth: where its cases came from, how far they reached, and
// what the runs used.
std::string worth_text(const search::Evidence& evidence);

// How the cost of a solution that breaks a limit grows. Empty if that is unknown.
std::string cost_text(const search::Counterexample& found);

}  // namespace snakecheck
