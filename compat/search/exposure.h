// How soon cases expose a planted fault, and how small its counterexample gets.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "search/options.h"
#include "search/result.h"
#include "snake/faults/faults.h"

namespace snakecheck {

// The first of `runs` cases that exposes a fault.
Found first_failure(const Fault& fault, const std::function<Case(std::int64_t)>& case_at,
                    std::int64_t runs);

// The size that `check` would shrink a failing case to, if the fault were a user's program.
int minimized_size(const Fault& fault, const Case& failing);

// The size of the smallest failing enumerated case, if that is at most `limit`.
std::optional<int> true_minimum(const Fault& fault, int limit, const Workers& workers);

}  // namespace snakecheck
