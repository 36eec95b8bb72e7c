// How much work a search may do, and on how many cores.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>

namespace snakecheck {

// Hears, on the calling thread, how far a stage has come. `total` is 0 where it is unknown.
using Progress = std::function<void(std::string_view stage, std::int64_t done, std::int64_t total)>;

struct Workers {
  int jobs = 1;
  Progress progress = [](std::string_view, std::int64_t, std::int64_t) {};
};

inline constexpr double kForever = std::numeric_limits<double>::infinity();

// More runs than any search will make.
inline constexpr std::int64_t kEndless = std::int64_t{1} << 60;

// Runs for each stage of the shrinker.
struct Budget {
  std::int64_t descend;
  std::int64_t start_over;
  std::int64_t prove;
};

inline constexpr Budget kProgramBudget{8000, 14'000, 4000};
inline constexpr Budget kCheapBudget{50'000, 30'000, 300'000};

struct MinimizeOptions {
  double seconds = 30;      // Shrinking stops then, with the best case so far.
  double hang_seconds = 3;  // The same for a case that runs out of time.

  // Edits always keep the verdict. With this, an unrelated smaller case may fail in another way.
  bool any_failure = false;
  std::optional<Budget> budget{};  // By default, what suits the cost of a run.
};

}  // namespace snakecheck
