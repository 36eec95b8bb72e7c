// All that the commands know of which puzzles there are. A program defines it in one file:
// puzzles.cpp is that of snakecheck.
#pragma once

#include "cli/arguments.h"
#include "search/puzzle.h"

namespace snakecheck::cli {

// The options that choose a puzzle.
const Options& puzzle_options();

// It starts to build the puzzle's programs, and does not wait for them.
search::SharedPuzzle choose_puzzle(const Arguments& arguments);

// The one that judges compiled-in code, and of which stored campaigns speak unless they name
// another.
const search::SharedPuzzle& default_puzzle();

const std::vector<Command>& commands();

}  // namespace snakecheck::cli
