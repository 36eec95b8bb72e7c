// All the changes that the rules offer for one program.
#pragma once

#include <functional>
#include <vector>

#include "explain/rules/program.h"

namespace snakecheck::fix {

// The cheapest first, and each text once. A slip that the program may have made in several places
// is also mended in all of them at once.
std::vector<Candidate> candidates_for(
    const code::Outline& outline, const search::Constants& constants, const Lessons& lessons = {},
    const std::function<bool()>& has_time = [] { return true; });

}  // namespace snakecheck::fix
