// Names a solution's mistake, where the evidence leaves no doubt.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "props/minimize.h"
#include "snake/diagnosis.h"
#include "snake/faults/faults.h"

namespace snakecheck {

// The one planted fault that behaves like the contender on every case that `result` has tried and
// on further ones from `case_at`, the search's sequence, for at most `seconds`. Adds to the runs.
std::optional<Diagnosis> diagnose(const Contender& contender, Result& result,
                                  const std::function<Case(std::int64_t)>& case_at, double seconds);

}  // namespace snakecheck
