// `check` of several files or a folder.
#pragma once

#include "classroom/solution_files.h"
#include "cli/arguments.h"
#include "cli/puzzles.h"

namespace snakecheck::cli {

// Checks the files side by side, less those that are as they were, and delivers one report.
ExitCode check_class(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                     const classroom::SolutionFiles& solutions, std::uint64_t seed);

}  // namespace snakecheck::cli
