// A pass means nothing if the checker would have accepted any output.
#pragma once

#include <vector>

#include "search/puzzle.h"

namespace snakecheck::search {

// Throws PuzzleError if, on each of these cases, the checker accepts an output that is surely
// wrong.
void require_sound_checker(const Puzzle& puzzle, const std::vector<Input>& cases);

}  // namespace snakecheck::search
