// A search for a failure that a fresh process shows too.
#pragma once

#include "search/sweep.h"

namespace snakecheck {

// Sweeps the source with the quickest runs that can be trusted. If a fresh run passes what they
// failed, a worn server is replaced and the search goes on; any other way of reusing a process is
// given up, and what it has passed is tried again. The stage and the source are the plan's, and so
// is the mode, at best.
Found find_failure(Runner& runner, const Claim& claim, SweepPlan plan,
                   const SearchOptions& options);

}  // namespace snakecheck
