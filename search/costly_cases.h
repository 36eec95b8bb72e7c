// A search for the inputs on which a solution works longest, or needs most memory.
#pragma once

#include <cstdint>
#include <vector>

#include "runner/runner.h"
#include "search/cases.h"
#include "search/effort.h"

namespace snakecheck::search {

struct Climb {
  std::uint64_t seed;
  std::int64_t runs;  // At most, on each core.
  double seconds;
};

// Climbs on cases that are cheap to run. If they can be scaled, the best are then written at the
// limits. A deep recursion shows as memory. It judges nothing.
std::vector<Input> costly_cases(Runner& runner, const Cases& cases, const Climb& climb,
                                const Workers& workers);

}  // namespace snakecheck::search
