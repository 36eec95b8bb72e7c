// The board as text.
#pragma once

#include <string>
#include <string_view>

#include "core/case.h"
#include "core/outcome.h"

namespace snakecheck::cli {

inline constexpr std::string_view kLegend =
    "> head   o body   t tail   * apple   # wall   [ ] next move";

// A large board is cropped to the head's surroundings.
std::string draw(const State& state, int board_side);

}  // namespace snakecheck::cli
