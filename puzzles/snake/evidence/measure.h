// The figures behind `measure`: how soon each search exposes a planted fault.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/targets.h"
#include "puzzles/snake/faults/faults.h"

namespace snakecheck {

using Figure = std::optional<std::int64_t>;  // Nothing where the search gave up.

struct Measure {
  std::string title;
  std::function<Figure(const Fault&, int seed)> of;
};

// Each gives up after `runs`. With the programs they include fuzzing, and with `compare` also
// fuzzing that lacks a part of its guidance.
std::vector<Measure> measures(std::int64_t runs, const std::optional<fuzz::Programs>& programs,
                              bool compare);

// Over seeds 1 to `seeds`.
Figure median_of(const Measure& measure, const Fault& fault, int seeds);

}  // namespace snakecheck
