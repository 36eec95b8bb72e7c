// Builds a user's program, and makes it ready to run within its limits.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "subjects/runner.h"
#include "subjects/solution.h"

namespace snakecheck {

// An ordinary input of the puzzle. Runs on it show which other files a program looks for.
struct Sample {
  std::string input;
  std::function<bool(const RunResult&)> is_answered_by;
};

// What the puzzle asks of a program.
struct Task {
  std::function<Sample()> sample;  // It is called once the program is built.
};

// Both throw InputError if the program cannot be built or started, or its toolchain does not work.
std::shared_ptr<Runner> open_file(Source source, const ProgramOptions& options, const Task& task);
std::shared_ptr<Runner> open_command(const std::string& command, const ProgramOptions& options,
                                     const Task& task);

}  // namespace snakecheck
