// The puzzle that a command is about.
#pragma once

#include <memory>

#include "cli/arguments.h"
#include "cli/report/report.h"
#include "search/puzzle.h"

namespace snakecheck::cli {

struct Problem {
  std::shared_ptr<const search::Puzzle> puzzle;
  Report::Problem title{};
};

Problem problem_of(const Arguments& arguments);

// The case in a file, or on standard input for "-". Throws InputError with the file and the line.
search::Input load_input(const Problem& problem, const std::string& file);

}  // namespace snakecheck::cli
