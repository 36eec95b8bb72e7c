// Runs a trial over a long sequence of cases on several cores, up to the first failure. Which
// failure is the first does not depend on the number of workers.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>

#include "core/case.h"
#include "generators/enumerate.h"
#include "oracle/verdict.h"
#include "search/options.h"
#include "search/result.h"

namespace snakecheck {

using Crew = Workers;

struct Sweep {
  std::string_view stage;
  // The sequence comes in units. A worker takes one at a time, and visits its cases in order.
  std::int64_t units = 0;
  std::function<void(std::int64_t unit, const Visitor&)> cases_of;
  Trial trial;
  // Workers are processes, not threads, and one that crashes or hangs has failed its case.
  bool forked = false;
  std::int64_t expected_runs = 0;  // For the progress report.
  double seconds = kForever;       // No unit is begun after this long.
};

Swept sweep(const Sweep& plan, const Crew& crew);

}  // namespace snakecheck
