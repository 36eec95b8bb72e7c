// Snake (Baekjoon 3190), as a puzzle for the searches.
#pragma once

#include "puzzles/snake/reference.h"
#include "search/puzzle.h"

namespace snakecheck::snake {

search::Puzzle puzzle_with(Screen screen);

// The one for testing the bitset simulator: it never calls that.
search::SharedPuzzle puzzle_by_oracle();

// The one for any other subject: the simulator, a hundred times as fast, is its screen.
search::SharedPuzzle screened_puzzle();

}  // namespace snakecheck::snake
