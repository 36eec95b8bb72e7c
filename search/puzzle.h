// All that the searches know of a problem. snake/puzzle.h is the default one, and search/testing.h
// has the smallest that works.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/input_space.h"
#include "search/inspection.h"
#include "search/trial.h"
#include "subjects/opening.h"

namespace snakecheck::search {

// The trouble of a puzzle's own programs or files. It is never a verdict on a solution.
class PuzzleError : public InputError {
 public:
  using InputError::InputError;
};

// A mistake that solutions of the puzzle are known to make.
struct KnownMistake {
  std::string_view name;
  std::string_view sentence;  // As told to the author of a solution.
  // Whether a solution with only this mistake would have been judged so on the case.
  std::function<bool(const Input&, const Trial&)> explains;
  std::string_view advice{};  // Why it is wrong, and what to do instead.
};

// An output, cut at the first token in which it differs from another.
struct Marked {
  std::string before;
  std::string token;  // Empty if the output ends there.
  std::string after;
};

struct Difference {
  Marked expected;
  Marked actual;
};

// How a counterexample was made small, where a puzzle has several ways.
struct ShrinkingMethod {
  std::string name{};
  std::string sentence{};
};

// What a puzzle can show of a failure besides the input and the two answers. Any part may be empty.
struct Illustration {
  std::string expected{};  // The right answer, with how it comes about.
  std::string picture{};   // For a terminal.
  std::string film{};      // JSON for the player of cli/pages/replay.js.
  std::string proof{};     // What it means that the case is proved to be the smallest.
  std::optional<Difference> difference{};
  ShrinkingMethod shrinking{};
};

// The puzzle's own words and numbers, which an edit of a solution may need.
struct Constants {
  std::vector<int> limits{};       // Sizes that a table may need.
  std::vector<int> loop_bounds{};  // How far a loop may have to count.
  std::vector<int> moduli{};       // At which a counter goes round.
  std::string letters{};           // That the input holds.
};

// Every function may be called from several threads at once.
class Puzzle : public InputSpace {
 public:
  // How far a search goes unless the user says.
  struct Extent {
    std::int64_t cases;
    double seconds;
  };

  // What is stored for one puzzle must not be taken for another's. Both are empty for the default
  // one.
  struct Identity {
    std::string place{};    // It stays when the puzzle's programs are edited.
    std::string version{};  // It changes then.
  };

  // What every puzzle has, besides its cases.

  virtual std::string name() const = 0;

  // The oracle's answer, with no final newline.
  virtual std::string answer(const Input& input) const = 0;

  // Holds a run against the oracle.
  virtual Trial compare(const Input& input, const RunResult& run) const = 0;

  // What a puzzle may do better, or offer besides.

  // Runs a case and compares. A puzzle may have a quicker way into code that is compiled in.
  virtual Trial judge(Runner& runner, const Input& input, Mode mode) const;

  // What it asks of a program.
  virtual Task task() const;

  virtual Extent default_extent(const Runner& runner) const;

  virtual Identity identity() const { return {}; }

  // Whether a solution may be blamed for a case, where some cases are invalid or have no answer.
  virtual bool admits(const Input& /*input*/) const { return true; }

  // Whether its cases may repeat or be skipped, so that a pass must say how many it rests on.
  virtual bool counts_distinct_cases() const { return false; }

  // For the report, one sentence each.
  virtual std::vector<std::string> notes() const { return {}; }

  // The run as if only the answer at the end of its output had been printed, if there is more.
  virtual std::optional<RunResult> without_prints(const RunResult& /*run*/) const { return {}; }

  virtual std::vector<KnownMistake> known_mistakes() const { return {}; }

  virtual Illustration illustrate(const Trial& /*failure*/) const { return {}; }

  // Watches a solution's variables on a case. `trial` is of its run there, and may be a pass.
  virtual Inspection inspect(Runner& /*runner*/, const Input& /*input*/, const Trial& /*trial*/,
                             int /*jobs*/) const {
    return {};
  }

  // The same for a solution that has only this known mistake.
  virtual Inspection inspect(std::string_view /*mistake*/, const Input& /*input*/) const {
    return {};
  }

  // For --fix: how many rounds of its loops a right solution may need for a case,
  virtual int loop_budget(const Input& input) const;
  // and what to edit it with.
  virtual Constants constants() const { return {}; }
};

}  // namespace snakecheck::search
