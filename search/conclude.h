// From a failing case to a confirmed, smallest counterexample. Every search ends here.
#pragma once

#include "search/options.h"
#include "search/result.h"
#include "subjects/runner.h"

namespace snakecheck {

// Saves the failure first, then shrinks it and confirms the result in fresh processes. It never
// searches again, and a failure never becomes a pass: one that does not repeat is `flaky`. An
// interrupt ends the shrinking, not the conclusion.
Result conclude(Runner& runner, const Claim& claim, const Found& found, Build build,
                const SearchOptions& options);

}  // namespace snakecheck
