#include "explain/fix/fuel.h"

#include <algorithm>
#include <climits>

#include <re2/re2.h>

namespace snakecheck::fix {
namespace {

int times(int budget, std::int64_t factor) {
  return static_cast<int>(std::min<std::int64_t>(budget * factor, INT_MAX));
}

}  // namespace

// Nothing if the original hangs.
std::optional<std::int64_t> FuelBudget::factor_for(const search::Input& input) const {
  for (const std::int64_t factor : {1, 32, 1024}) {
    const auto trial = original_(input, times(search::loop_budget(puzzle_, input), factor) / 4);
    if (search::takes_long(trial)) break;
    if (!spinning_line(trial)) return factor;
  }
  return std::nullopt;
}

int FuelBudget::fuel_for(const search::Input& input) {
  constexpr int kMostHangs = 3;  // Each is slow to tell from a long run.
  std::unique_lock lock(mutex_);
  if (!factors_.contains(input.hash()) && hangs_ < kMostHangs) {
    lock.unlock();
    const std::optional<std::int64_t> factor = factor_for(input);
    lock.lock();
    hangs_ += factor ? 0 : 1;
    largest_factor_ = std::max(largest_factor_, factor.value_or(1));
    factors_[input.hash()] = factor.value_or(largest_factor_);
  }
  return times(search::loop_budget(puzzle_, input),
               factors_.try_emplace(input.hash(), largest_factor_).first->second);
}

std::optional<int> spinning_line(const search::Trial& failure) {
  int line = 0;
  return RE2::PartialMatch(failure.detail, R"(snakecheck: out of fuel on line (\d+))", &line)
             ? std::optional(line)
             : std::nullopt;
}

}  // namespace snakecheck::fix
