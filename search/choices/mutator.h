// Changes to a generator's draws, for the fuzzer. Whatever comes of them, the generator writes it.
#pragma once

#include <cstdint>
#include <vector>

#include "common/random.h"
#include "runner/steering.h"
#include "runner/trace.h"

namespace snakecheck::search {

using Values = std::vector<std::int64_t>;

Values values_of(const std::vector<Draw>& draws);

// `draws` is not empty.
Values mutated(const std::vector<Draw>& draws, Random& random);

// Guesses which draw one of two compared operands comes of, and how, and moves it to meet the
// other.
Values steered_towards(const std::vector<Draw>& draws, const Probe& operands, Random& random);

}  // namespace snakecheck::search
