// What the solution target asks of the program that it is linked into. puzzles.cpp has snakecheck's
// answers.
#pragma once

#include <string>

#include "search/puzzle.h"

namespace snakecheck::fuzz {

// From its Fuzzing::description.
search::SharedPuzzle reopen_puzzle(const std::string& description);

// Tells libFuzzer what happens in a case, and returns whether the puzzle can tell that.
bool feed_back_state(const search::Puzzle& puzzle, const search::Input& input);

}  // namespace snakecheck::fuzz
