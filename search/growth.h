// Why a solution breaks a limit on a large case: the same shape is run at smaller scales.
#pragma once

#include <optional>
#include <vector>

#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck::search {

// What was measured at one size.
struct Rung {
  double size;
  double cost;
};

// The power of the size that the last rungs follow. Nothing if they follow none.
std::optional<double> exponent_of(const std::vector<Rung>& rungs);

// On the way to a case that can be scaled. Nothing where the fit is poor, or foretells no timeout.
std::optional<Growth> growth_of(SystemUnderTest& subject, const Input& too_slow);

// Whether a run has needed too much memory, or recursed too deeply.
bool is_out_of_room(const Trial& failure);

// Lowers the scale of such a failure by bisection, in fresh processes, and says which sizes it lies
// between.
std::optional<Threshold> lower_to_threshold(SystemUnderTest& subject, Found& found);

}  // namespace snakecheck::search
