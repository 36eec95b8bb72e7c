// How many rounds of its loops a candidate may take on a case, so that a hang costs little.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "search/puzzle.h"
#include "search/trial.h"

namespace snakecheck::fix {

using FuelledRun = std::function<search::Trial(const search::Input&, int fuel)>;

// Any thread may call it.
class FuelBudget {
 public:
  FuelBudget(const search::Puzzle& puzzle, FuelledRun original)
      : puzzle_(puzzle), original_(std::move(original)) {}

  // The puzzle's budget, or more where the original ends but needs over a quarter of that.
  int fuel_for(const search::Input& input);

 private:
  std::optional<std::int64_t> factor_for(const search::Input& input) const;

  const search::Puzzle& puzzle_;
  FuelledRun original_;
  std::mutex mutex_;
  std::unordered_map<std::size_t, std::int64_t> factors_;  // By the hashes of the cases.
  std::int64_t largest_factor_ = 1;
  int hangs_ = 0;
};

// The line of the loop in which a run has used up its fuel.
std::optional<int> spinning_line(const search::Trial& failure);

}  // namespace snakecheck::fix
