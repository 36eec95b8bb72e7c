// How well cases, and ways of searching, expose the planted faults.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "generators/landmarks.h"
#include "props/minimize.h"
#include "subjects/faults.h"

namespace snakecheck {

// A fault that some tests would accept, and a small case that would stop it.
struct Hole {
  const Fault* fault;
  Case plug;
};

struct Grade {
  LandmarkSet reached = 0;
  std::vector<Hole> holes;
};

Grade grade(const std::vector<Case>& tests, const Crew& crew);

// The first of `runs` cases that exposes a fault.
Found first_failure(const Fault& fault, const std::function<Case(std::int64_t)>& case_at,
                    std::int64_t runs);

// The size that `check` would shrink a failing case to, if the fault were a user's program.
int minimized_size(const Fault& fault, const Case& failing);

// The size of the smallest failing enumerated case, if that is at most `limit`.
std::optional<int> true_minimum(const Fault& fault, int limit, const Crew& crew);

}  // namespace snakecheck
