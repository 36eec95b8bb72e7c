// Drives a puzzle's shrinker with a subject's quick runs, on all cores and within a time limit.
#pragma once

#include <vector>

#include "search/effort.h"
#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck::search {

struct ShrinkPlan {
  SystemUnderTest& subject;
  const Claim& claim;
  Build build;
  MinimizeOptions options;
  const Workers& workers;
};

// Adds the ever smaller cases that fail to `trail`, unconfirmed, and its runs to `result`. Returns
// whether the last is proved to be the smallest.
bool shrink_failure(const ShrinkPlan& plan, const Trial& failure, std::vector<Input>& trail,
                    Result& result);

}  // namespace snakecheck::search
