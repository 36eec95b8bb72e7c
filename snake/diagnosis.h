#pragma once

#include <cstdint>
#include <vector>

#include "snake/faults/faults.h"

namespace snakecheck {

// The known mistakes that a subject behaves like. That is a likeness, not a look at its code.
struct Diagnosis {
  const Fault* fault;
  std::int64_t cases;    // The solution and the fault behave alike on this many distinct cases,
  std::int64_t failing;  // and are wrong on this many of them.
  std::vector<const Fault*> alternatives{};  // Other faults of which the same holds.
};

}  // namespace snakecheck
