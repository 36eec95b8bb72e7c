// Puts a claim to a long sequence of cases on several cores, up to the first failure. Which failure
// is the first does not depend on the number of workers.
#pragma once

#include <string_view>

#include "search/options.h"
#include "search/result.h"
#include "search/sources.h"
#include "subjects/runner.h"

namespace snakecheck {

struct SweepPlan {
  std::string_view stage;  // For the progress report.
  const CaseSource& source;
  // If it is expendable the workers are processes, and one that crashes or hangs has failed its
  // case.
  Mode mode{};
  double seconds = kForever;    // No batch is begun after this long.
  std::int64_t first_unit = 0;  // Where to go on from,
  std::int64_t skipped = 0;     // and how many cases of that unit are done.
};

Swept sweep(Runner& runner, const Claim& claim, const SweepPlan& plan, const Workers& workers);

}  // namespace snakecheck
