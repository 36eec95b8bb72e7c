// One of a puzzle's own programs. It runs as a solution does, but its trouble is never a verdict.
#pragma once

#include <future>
#include <memory>
#include <string>

#include "runner/opening.h"

namespace snakecheck::programs {

class Tool {
 public:
  struct Setup {
    const char* job;  // Such as "oracle".
    Source source;
    Task task;
    std::optional<double> seconds{};            // If not the task's.
    std::launch building = std::launch::async;  // At once, beside the others, or when first needed.
    bool sanitize = false;
  };

  explicit Tool(Setup setup);

  // These wait for the build, and throw PuzzleError if that fails.
  Runner& runner() const { return *runner_.get(); }
  RunResult run(const Request& request, Mode mode = {}) const;
  // See search::run_trusted.
  RunResult run_trusted(const Request& request, Mode mode, Start safer,
                        const std::function<bool(const RunResult&)>& is_fine) const;

  const os::Path& path() const { return path_; }

  // Such as "the oracle a.py".
  std::string title() const { return std::string("the ") + job_ + " " + path_.string(); }

  // See search::blame_puzzle.
  [[noreturn]] void blame(const std::string& what, const std::string& message,
                          std::string_view input) const;

 private:
  const char* job_;
  os::Path path_;
  std::shared_future<std::shared_ptr<Runner>> runner_;
};

// What a program has said of an input or an output that it rejects.
std::string words_of(const RunResult& run);

// The limits of a program that is not timed by any judge.
inline constexpr JudgesLimits kToolLimits{
    .seconds = 20, .mebibytes = 2048, .has_allowances = false};

// Kattis's exit codes for right and wrong.
inline constexpr int kKattisAccepts = 42;
inline constexpr int kKattisRejects = 43;

}  // namespace snakecheck::programs
