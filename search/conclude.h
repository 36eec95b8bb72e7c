// From a failing case to a confirmed, smallest counterexample. Every search ends here.
#pragma once

#include "search/search_options.h"
#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck::search {

// Saves the failure first, then shrinks it and confirms the result in fresh processes. It never
// searches again, and a failure never becomes a pass: one that does not repeat is `flaky`. An
// interrupt ends the shrinking, not the conclusion.
Result conclude(SystemUnderTest& subject, const Claim& claim, const Found& found, Build build,
                const Options& options);

// A failure as a counterexample, just as it was found.
Counterexample unshrunk(const Puzzle& puzzle, Trial failure, std::int64_t found_after);

}  // namespace snakecheck::search
