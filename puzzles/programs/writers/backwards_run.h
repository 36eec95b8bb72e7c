// Runs a testlib validator backwards, with our own stand-in for testlib.h. habit.h has the
// protocol.
#pragma once

#include <map>
#include <span>

#include "puzzles/programs/tool.h"
#include "puzzles/programs/writers/habit.h"
#include "puzzles/programs/writers/scaled_writer.h"

namespace snakecheck::programs {

using Habits = std::map<unsigned, SitePlan>;  // By the sites' keys.

// An input as its validator reads it: each number and word, with the key of its site.
struct ScriptItem {
  unsigned key;
  std::string text;

  friend auto operator<=>(const ScriptItem&, const ScriptItem&) = default;
};
using Script = std::vector<ScriptItem>;

struct BackwardsRun {
  struct Site {
    unsigned key;
    bool is_word;
    std::int64_t visits;
    int blame;  // The failures that came right after a read there.
    search::Reach reach;
    std::string alphabet;  // Only if failures were counted.
  };

  std::string text{};
  int failures = 0;  // Of the validator's conditions.
  std::int64_t reads = 0;
  bool is_finished = false;  // The validator has come to its end.
  std::vector<Site> sites{};
  Draws draws{};

  bool is_valid() const { return is_finished && failures == 0 && !text.empty(); }
};

struct BackwardsRequest {
  const Habits& habits;
  Outline outline;
  int most_failures = 1;  // It stops at that many. With more than one, a large case is only begun.
  std::span<const ScriptItem> script{};  // What the sites write, as far as it goes and fits.
};

class BackwardsProgram {
 public:
  // It starts to build it.
  BackwardsProgram(Source validator, const os::Arguments& flags);

  // Throws PuzzleError if it does not build.
  void await_build() const { tool_.runner(); }

  // Runs it forwards.
  Script script_of(const std::string& input) const;
  std::vector<BackwardsRun::Site> sites_in(const std::string& input) const;

  // Gives each site words on which it may model its own.
  void set_known_words(const Script& words);

  BackwardsRun run(const BackwardsRequest& wanted, const Steering& steering) const;

 private:
  RunResult run_forwards(const std::string& input) const;

  Tool tool_;
  std::string known_words_;  // As lines of the protocol.
};

}  // namespace snakecheck::programs
