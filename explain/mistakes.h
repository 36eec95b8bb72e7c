// Names a subject's mistake, where the evidence leaves few to choose from.
#pragma once

#include <functional>
#include <optional>

#include "explain/diagnosis.h"
#include "search/result.h"
#include "subjects/runner.h"

namespace snakecheck {

// The planted faults that behave like the subject on every case that `result` has tried and on
// further ones from `case_at`, for at most `seconds`. Adds to the runs.
std::optional<Diagnosis> name_mistake(Runner& runner, Result& result,
                                      const std::function<Case(std::int64_t)>& case_at,
                                      double seconds);

// With the cases of `check`.
std::optional<Diagnosis> name_mistake(Runner& runner, Result& result, double seconds);

}  // namespace snakecheck
