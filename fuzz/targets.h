// The fuzz targets as programs, and how to start them.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "os/child.h"
#include "os/files.h"
#include "search/puzzle.h"

namespace snakecheck::fuzz {

class Solution;

// What one worker runs.
struct Target {
  std::string kind = "differential";  // Or "reader", or "solution". Stored in campaigns.
  std::string fault{};                // Empty for the campaign's own subject.

  bool is_reader() const { return kind == "reader"; }
  bool is_solution() const { return kind == "solution"; }
};

struct Programs {
  os::Path differential;           // Empty if the program has no code of its own to test.
  std::optional<os::Path> reader;  // Users' simulators have none.
  std::string simulator{};         // The name of the one in `differential`, if it is known.
  std::optional<os::Path> solution_target{};
  std::shared_ptr<const Solution> solution{};  // If set, it is the subject instead.
  search::SharedPuzzle default_puzzle{};       // That of `differential`, and of the planted faults.

  // The one that tests the subject, or else this planted fault.
  Target target_for(const std::string& fault) const {
    return {solution && fault.empty() ? "solution" : "differential", fault};
  }

  const search::Puzzle& puzzle_of(const Target& target) const;

  // Tells one version of the subject from another; see FuzzRun::text.
  std::string text() const;

  // Without libFuzzer's arguments.
  os::Command command(const Target& target) const;
};

// Runs libFuzzer on a target with a campaign's limits. Without an inbox it stops at a mismatch.
// It may write to the inbox, and the caller adds the other folders.
os::Command fuzzing_command(const Programs& programs, const Target& target,
                            const std::string& guidance, const std::string& inbox_prefix,
                            const os::Arguments& arguments);

// NAME-fuzz, NAME-fuzz-reader and NAME-fuzz-solution, beside this program or in its libexec folder.
std::optional<Programs> find_programs(const std::string& name,
                                      const search::SharedPuzzle& default_puzzle);

// What to do if there are none.
inline constexpr const char* kNeedsClang =
    "fuzzing needs a build with Clang and libFuzzer: install clang and libclang-rt-dev, then "
    "configure a new build folder with CXX=clang++";

}  // namespace snakecheck::fuzz
