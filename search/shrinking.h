// Drives the shrinker with a runner's quick runs, on all cores and within a time limit.
#pragma once

#include <vector>

#include "search/options.h"
#include "search/result.h"
#include "subjects/runner.h"

namespace snakecheck {

struct ShrinkPlan {
  Runner& runner;
  const Claim& claim;
  Build build;
  MinimizeOptions options;
  const Workers& workers;
};

// Adds the ever smaller cases that fail to `trail`, unconfirmed, and its runs to `result`. Returns
// whether the last is proved to be the smallest.
bool shrink_failure(const ShrinkPlan& plan, const Case& failing, Verdict verdict,
                    std::vector<Case>& trail, Result& result);

}  // namespace snakecheck
