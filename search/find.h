// A search for a failure that can be believed.
#pragma once

#include "search/search_options.h"
#include "search/search_result.h"
#include "search/sweep.h"

namespace snakecheck::search {

// Sweeps the plan's source with the quickest runs that are trusted, and goes on after a failure
// that does not repeat. If a way of starting is given up, the sweep begins again. It also goes on
// after an unconfirmed failure, and returns the first of those only if it finds no other.
Found find_failure(SystemUnderTest& subject, const Claim& claim, SweepPlan plan,
                   const Options& options);

}  // namespace snakecheck::search
