// The puzzle that a command is about: Snake, or the one that --oracle or --problem gives.
#pragma once

#include <memory>

#include "cli/arguments.h"
#include "cli/report/report.h"
#include "problem/puzzle.h"

namespace snakecheck::cli {

struct Problem {
  std::shared_ptr<const search::Puzzle> puzzle;
  Report::Problem title{};
  std::shared_ptr<const problem::Puzzle> users{};  // The same puzzle, unless that is Snake.
};

// The options that give a user's puzzle.
const Options& problem_options();

// It starts to build the puzzle's programs, and does not wait for them.
Problem problem_of(const Arguments& arguments);

// The case in a file, or on standard input for "-". Throws InputError with the file and the line.
search::Input load_input(const Problem& problem, const std::string& file);

}  // namespace snakecheck::cli
