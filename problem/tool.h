// One of a problem's own programs. It runs as a solution does, but its trouble is never a verdict.
#pragma once

#include <future>
#include <memory>
#include <string>

#include "search/puzzle.h"
#include "subjects/opening.h"

namespace snakecheck::problem {

// The longest input or answer.
inline constexpr std::int64_t kMostBytes = std::int64_t{64} << 20;

class Tool {
 public:
  struct Setup {
    const char* job;  // Such as "oracle".
    Source source;
    Task task;
    std::optional<double> seconds{};            // If not the task's.
    std::launch building = std::launch::async;  // At once, beside the others, or when first needed.
  };

  explicit Tool(Setup setup);

  // Both wait for the build, and throw PuzzleError if that fails.
  Runner& runner() const { return *runner_.get(); }
  RunResult run(const Request& request, Mode mode = {}) const;

  // A server's trouble may be the server's, so such a run is repeated in a fresh process. If that
  // goes well, the server is given up. `is_fine` says which runs have no trouble.
  RunResult run_reliably(const Request& request,
                         const std::function<bool(const RunResult&)>& is_fine) const;

  const os::Path& path() const { return path_; }

  // Throws PuzzleError with the program's name, `what` it did, its message and the input.
  [[noreturn]] void blame(const std::string& what, const std::string& message,
                          std::string_view input) const;

 private:
  const char* job_;
  os::Path path_;
  std::shared_future<std::shared_ptr<Runner>> runner_;
};

// The limits of a program that is not timed by any judge.
inline constexpr JudgesLimits kToolLimits{
    .seconds = 20, .mebibytes = 2048, .has_allowances = false};

}  // namespace snakecheck::problem
