// Builds a user's program, and makes it ready to run within its limits.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "os/shell_words.h"
#include "runner/runner.h"
#include "runner/solution.h"

namespace snakecheck {

// An ordinary input of the puzzle. Runs on it show which other files a program looks for.
struct Sample {
  std::string input;
  std::function<bool(const RunResult&)> is_answered_by;
};

// As a problem states them.
struct JudgesLimits {
  double seconds = 1;
  int mebibytes = 128;
  bool has_allowances = true;  // Slower languages get more, as at Baekjoon.
  int output_mebibytes = 64;
  bool is_guessed = false;  // Nobody has stated the time.
};

// What the puzzle asks of a program.
struct Task {
  std::function<Sample()> sample{};  // It is called once the program is built, if there is one.
  JudgesLimits limits{};
  os::Arguments arguments{};
  std::map<std::string, os::Path> links{};  // See Environment.
  bool doubts_timeouts = false;     // One near the limit is then no verdict; see RunResult::doubt.
  bool needs_whole_output = false;  // Otherwise a very long one loses its middle.
  std::vector<os::Path> puzzles_files{};  // No solution may use them as its modules.
};

// Both throw InputError if the program cannot be built or started, or its toolchain does not work.
std::shared_ptr<Runner> open_file(Source source, const ProgramOptions& options, const Task& task);
std::shared_ptr<Runner> open_command(const std::string& command, const ProgramOptions& options,
                                     const Task& task);

}  // namespace snakecheck
