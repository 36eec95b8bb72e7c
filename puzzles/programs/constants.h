#pragma once

#include <vector>

#include "search/puzzle.h"

namespace snakecheck::programs {

// The numbers and letters of a puzzle's own programs are the best guess at its limits.
search::Constants constants_in(const std::vector<Source>& programs);

}  // namespace snakecheck::programs
