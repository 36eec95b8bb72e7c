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

#include "common/random.h"
#include "search/input.h"
#include "search/judgement.h"
#include "subjects/opening.h"

namespace snakecheck::search {

// Looks for ever smaller cases of which a predicate holds. It asks about valid cases only, each
// smaller than the best so far. To stop it early, throw from the predicate.
class Shrinker {
 public:
  using Predicate = std::function<bool(const Input&)>;
  // Hears which cases the predicate is likely to be asked about next, to run them side by side.
  using Preview = std::function<void(const std::vector<Input>&)>;

  virtual ~Shrinker() = default;

  // Edits the best case until no edit helps, or `runs` runs are spent.
  virtual void descend(std::int64_t runs) = 0;

  // Edits end in a local minimum, so this tries unrelated smaller cases.
  virtual void start_over(std::int64_t /*runs*/) {}

  // Tries every smaller case, if there are at most `runs`. True if the best is then the smallest.
  virtual bool prove_smallest(std::int64_t /*runs*/) { return false; }
};

// A mistake that solutions of the puzzle are known to make.
struct KnownMistake {
  std::string_view name;
  std::string_view sentence;  // As told to the author of a solution.
  // Whether a solution with only this mistake would have been judged so on the case.
  std::function<bool(const Input&, const Judgement&)> explains;
};

// What a puzzle can show of a failure besides the input and the two answers. Any part may be empty.
struct Illustration {
  std::string expected{};  // The right answer, with how it comes about.
  std::string picture{};   // For a terminal.
  std::string film{};      // JSON for the player of cli/pages/replay.js.
  std::string proof{};     // What it means that the case is proved to be the smallest.
};

// The puzzle's own words and numbers, which an edit of a solution may need.
struct Constants {
  std::vector<int> limits{};       // Sizes that a table may need.
  std::vector<int> loop_bounds{};  // How far a loop may have to count.
  std::vector<int> moduli{};       // At which a counter goes round.
  std::string letters{};           // That the input holds.
};

// Every function may be called from several threads at once.
class Puzzle {
 public:
  virtual ~Puzzle() = default;

  // What every puzzle has.

  virtual std::string name() const = 0;

  // Case number `index` of a search. It depends on nothing but the two numbers.
  virtual Input draw(std::uint64_t seed, std::int64_t index) const = 0;

  // Throws UnreadableInput.
  virtual Input read(std::string_view text) const = 0;

  // What a minimized counterexample has least of.
  virtual std::int64_t size_of(const Input& input) const = 0;

  virtual std::unique_ptr<Shrinker> shrinker(const Input& failing, Shrinker::Predicate fails,
                                             Shrinker::Preview preview) const = 0;

  // The oracle's answer, with no final newline.
  virtual std::string answer(const Input& input) const = 0;

  // Holds a run against the oracle.
  virtual Judgement compare(const Input& input, const RunResult& run) const = 0;

  // What a puzzle may do better, or offer besides.

  // Runs a case and compares. A puzzle may have a quicker way into code that is compiled in.
  virtual Judgement judge(Runner& runner, const Input& input, Mode mode) const;

  // What it asks of a program.
  virtual Task task() const;

  // Why a text that `read` accepts would not pass a judge's validator, if so.
  virtual std::optional<UnreadableInput> untidiness(std::string_view /*text*/) const { return {}; }

  // Fixed cases that every search should run. `draw` begins with them.
  virtual std::vector<Input> suite() const { return {}; }

  // Each bit stands for a kind of case that this one is of. An audit takes some of every kind.
  virtual std::uint64_t kinds_of(const Input& /*input*/) const { return 0; }

  // The run as if only the answer at the end of its output had been printed, if there is more.
  virtual std::optional<RunResult> without_prints(const RunResult& /*run*/) const { return {}; }

  // Cases of no special kind, on which debug prints would show.
  virtual std::vector<Input> ordinary_cases() const { return {draw(0, 0)}; }

  virtual std::vector<KnownMistake> known_mistakes() const { return {}; }

  virtual Illustration illustrate(const Judgement& /*failure*/) const { return {}; }

  // For --fix: some hundreds of varied cases, the quickest to run first,
  virtual std::vector<Input> quick_cases() const;
  // how many rounds of its loops a right solution may need for a case,
  virtual int loop_budget(const Input& input) const;
  // and what to edit it with.
  virtual Constants constants() const { return {}; }
};

}  // namespace snakecheck::search
