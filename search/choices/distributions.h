// In which distribution each case of a search is drawn. Nothing here knows a generator or a fault.
#pragma once

#include <cstdint>

#include "common/random.h"
#include "runner/steering.h"

namespace snakecheck::search {

// Every draw lies within `reach` of its simplest value.
Distribution all_small(std::int64_t reach, Random& random);

// The first draws are small, since sizes come first. The others have roles.
Distribution small_sizes(Random& random);

// For case number `index`: the smallest cases first, then more and more of any size.
Distribution distribution_for(std::int64_t index, Random& random);

inline std::int64_t seed_from(Random& random) { return random.below(2'000'000'000); }

}  // namespace snakecheck::search
