// What every search is given.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "core/case.h"
#include "search/effort.h"

namespace snakecheck {

class FailureStore;

struct SearchOptions {
  Workers workers{};
  double seconds = kForever;  // For the search, not the shrinking.
  MinimizeOptions minimize{};
  std::vector<Case> remembered{};  // Earlier counterexamples: tried first, in fresh processes.
  std::vector<Case> tests{};       // The user's own inputs: tried next.
  FailureStore* store = nullptr;   // Where a failure goes the moment that it is seen.
};

}  // namespace snakecheck
