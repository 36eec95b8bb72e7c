// Which of two cases is smaller.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>

#include "core/case.h"

namespace snakecheck {

// Size, then answer, then text: the shorter, and of equal lengths the first in byte order.
using Rank = std::tuple<int, int, std::size_t, std::string>;

Rank rank_of(const Case& game);

// Spares the oracle where the sizes decide.
bool ranks_below(const Case& game, const Rank& rank);

// A hash that is the same everywhere.
std::uint64_t fingerprint(const Case& game);

}  // namespace snakecheck
