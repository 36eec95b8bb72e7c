// The one owner of whether to believe a reused process.
//
// Reusing a process is many times quicker than starting one, but it is our own device: a failure
// that only it shows may be ours. So such a failure is tried in fresh processes. If they pass, it
// is counted, and the server is blamed only on evidence. Without evidence, a failure that keeps
// coming is `flaky`. docs/check.md has the rules as a table.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "search/system_under_test.h"

namespace snakecheck::search {

enum class Status {
  passed,
  failed,          // The subject's fault, even if it is flaky.
  did_not_repeat,  // It has been counted, and the search may go on.
};

struct Decision {
  Status status;
  Trial trial{};  // If it has failed.
};

// Every function may be called from several threads at once.
class Trust {
 public:
  explicit Trust(SystemUnderTest& subject) : subject_(subject) {}

  // Runs the case in the quickest way, and weighs a failure.
  Decision decide_on(const Claim& claim, const Input& input, Mode mode);

  // Weighs a failure that was seen on `input` in `mode`. It may give that way of starting up, and
  // then what has passed in that way should be run again.
  Decision weigh(const Claim& claim, const Input& input, const Trial& seen, Mode mode);

  // The first failure in a few fresh runs.
  std::optional<Trial> reproduce(const Claim& claim, const Input& input, Build build);

  // Whether a failure comes again each time, as a shrinker needs it to. Starts that hide it are
  // given up. Adds its runs to `runs`.
  bool is_steady(const Claim& claim, const Trial& failure, Build build, std::int64_t& runs);

  // Hears that fresh runs pass what quick ones have failed again and again. Returns false if there
  // was no quicker start left to give up.
  bool hear_of_false_failures(Build build);

  std::int64_t unrepeated_failures() const;
  std::vector<std::string> notes() const;

 private:
  std::optional<std::int64_t> age_at_failure(const Claim& claim, const Input& input, Mode mode,
                                             std::int64_t most);
  bool blame_server(const Claim& claim, const Input& input, const Trial& seen, Mode mode);
  void give_up(Build build, Start start);

  SystemUnderTest& subject_;
  mutable std::mutex mutex_;
  std::int64_t blamed_on_server_ = 0;
  std::int64_t unexplained_ = 0;
  Trial first_unexplained_;
  bool has_only_fresh_runs_ = false;
};

// The same decision for one of a puzzle's own programs. A run in a server that is not `fine` is
// made again with the start `safer`. If that one is fine, the quicker start is given up.
RunResult run_trusted(Runner& runner, const Request& request, Mode mode, Start safer,
                      const std::function<bool(const RunResult&)>& is_fine);

// For such a program whose server has given another answer than a fresh process.
void distrust_server(Runner& runner);

// The failure, as one that comes and goes.
Trial flaky(Trial failure);

}  // namespace snakecheck::search
