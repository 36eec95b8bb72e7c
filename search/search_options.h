// What every search is given.
#pragma once

#include <vector>

#include "search/effort.h"
#include "search/input.h"

namespace snakecheck::search {

class FailureStore;

struct Options {
  Workers workers{};
  double seconds = kForever;  // For the search, not the shrinking.
  MinimizeOptions minimize{};
  std::vector<Input> remembered{};  // Earlier counterexamples: tried first, in fresh processes.
  std::vector<Input> tests{};       // The user's own inputs: tried next.
  FailureStore* store = nullptr;    // Where a failure goes the moment that it is seen.
};

}  // namespace snakecheck::search
