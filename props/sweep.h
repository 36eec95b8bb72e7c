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

namespace snakecheck {

// Hears, on the calling thread, how far a stage has come. `total` is 0 where it is unknown.
using Progress = std::function<void(std::string_view stage, std::int64_t done, std::int64_t total)>;

// What every search is given.
struct Crew {
  int jobs = 1;
  Progress progress = [](std::string_view, std::int64_t, std::int64_t) {};
};

inline constexpr double kForever = std::numeric_limits<double>::infinity();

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

struct Failure {
  Case game;
  std::int64_t unit;
  std::int64_t offset;  // How many cases of its unit come before it.
};

struct Swept {
  std::int64_t runs = 0;  // After a failure, this includes what other workers did beyond it.
  std::optional<Failure> failure{};
};

Swept sweep(const Sweep& plan, const Crew& crew);

}  // namespace snakecheck
