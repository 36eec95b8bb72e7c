// The "puzzle" of the reader target. Its cases are any bytes, and a run passes unless it has
// trouble.
#pragma once

#include <memory>

#include "search/puzzle.h"

namespace snakecheck::fuzz {

std::shared_ptr<const search::Puzzle> byte_puzzle();

}  // namespace snakecheck::fuzz
