// How alike two texts are.
#pragma once

#include <string_view>

namespace snakecheck::fix {

// The share of their characters and pairs of neighbours that they have in common, from 0 to 1,
// whatever the case (Dice's coefficient). Blanks at either end do not count.
double similarity(std::string_view one, std::string_view other);

}  // namespace snakecheck::fix
