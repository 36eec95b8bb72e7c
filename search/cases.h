// The cases of a puzzle: how they are drawn, read, shrunk and changed. It knows no answers.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/random.h"
#include "runner/trace.h"
#include "search/effort.h"
#include "search/input.h"

namespace snakecheck::search {

// Looks for ever smaller cases of which a predicate holds. It asks about valid cases only. To stop
// it early, throw from the predicate or the preview.
class Reducer {
 public:
  using Predicate = std::function<bool(const Input&)>;
  // Hears which cases the predicate is likely to be asked about next, to run them side by side.
  using Preview = std::function<void(const std::vector<Input>&)>;

  virtual ~Reducer() = default;

  // Edits the best case until no edit helps, or `runs` runs are spent.
  virtual void descend(std::int64_t runs) = 0;

  // Edits end in a local minimum, so this tries unrelated cases.
  virtual void start_over(std::int64_t /*runs*/) {}

  // Tries every smaller case, if there are at most `runs`. True if the best is then the smallest.
  virtual bool prove_smallest(std::int64_t /*runs*/) { return false; }
};

// How a counterexample was made small, where a puzzle has several ways.
struct ShrinkingMethod {
  std::string name{};
  std::string sentence{};
};

// How far a named value of the input has come between its bounds. "|s|" is the length of the word
// s.
struct Reach {
  std::string name;
  std::int64_t low;
  std::int64_t high;
  std::int64_t least;
  std::int64_t most;
};

// Widens the one of that name, or adds it.
void add_reach(const Reach& one, std::vector<Reach>& all);

// Every limit at once.
inline constexpr int kFullScale = 100;

// Every function may be called from several threads at once.
class Cases {
 public:
  virtual ~Cases() = default;

  // Case number `index` of a search. It depends on nothing but the two numbers.
  virtual Input draw(std::uint64_t seed, std::int64_t index) const = 0;

  // Throws UnreadableInput.
  virtual Input read(std::string_view text) const = 0;

  // What a minimized counterexample has least of.
  virtual std::int64_t size_of(const Input& input) const = 0;

  virtual std::unique_ptr<Reducer> reducer(const Input& failing, Reducer::Predicate fails,
                                           Reducer::Preview preview) const = 0;

  // The rest is optional.

  // How many cases `draw` has.
  virtual std::int64_t count() const { return kEndless; }

  // So many of them come first, and every search runs them all, however short it is.
  virtual std::int64_t fixed_count() const { return 0; }

  // An earlier counterexample, which was found with the puzzle's present programs, or with others.
  // Throws UnreadableInput.
  virtual Input recall(std::string_view text, bool /*by_present_programs*/) const {
    return read(text);
  }

  // Whether a failing case that a reducer has asked about should take the place of the best.
  virtual bool improves_on(const Input& /*candidate*/, const Input& /*best*/) const { return true; }

  virtual ShrinkingMethod shrinking_of(const Input& /*smallest*/) const { return {}; }

  // Why a text that `read` accepts would not pass a judge's validator, if so.
  virtual std::optional<UnreadableInput> format_error(std::string_view /*text*/) const {
    return {};
  }

  // Fixed cases that every search should run. `draw` begins with them.
  virtual std::vector<Input> suite() const { return {}; }

  // How many cases at the limits a search should run after its small ones, and one of them. That is
  // unset if none could be written.
  virtual std::int64_t large_count() const { return 0; }
  virtual Input draw_large(std::uint64_t /*seed*/, std::int64_t /*index*/, int /*scale*/) const {
    return {};
  }

  // How far a case lies on the way to the limits, from 1 to kFullScale. It is 0 for one that cannot
  // be scaled.
  virtual int scale_of(const Input& /*input*/) const { return 0; }

  // A case of the same shape at another scale. It is unset if none could be written.
  virtual Input at_scale(const Input& /*input*/, int /*scale*/) const { return {}; }

  // A case of about the same size, and a little different.
  virtual Input reshaped(const Input& parent, Random& random) const {
    return mutate(parent, random);
  }

  // Such as "tests" and "generator".
  virtual std::vector<std::string> sources() const { return {}; }
  virtual std::vector<Reach> reach_of(const Input& /*input*/) const { return {}; }

  // The same for a case that may be a given one, which must then be read again.
  virtual std::vector<Reach> measured_reach_of(const Input& input) const { return reach_of(input); }

  // Each bit stands for a kind of case that this one is of. An audit takes some of every kind.
  virtual std::uint64_t kinds_of(const Input& /*input*/) const { return 0; }

  // Cases of no special kind, on which debug prints would show.
  virtual std::vector<Input> ordinary_cases() const { return {draw(0, 0)}; }

  // Some hundreds of varied cases for --fix, the quickest to run first.
  virtual std::vector<Input> quick_cases() const;

  // For a fuzzer: a case of its own, a changed one, the offspring of two,
  virtual Input invent(Random& random) const { return draw(random.next(), random.below(1 << 20)); }
  virtual Input mutate(const Input& /*parent*/, Random& random) const { return invent(random); }
  virtual Input cross_over(const Input& first, const Input& /*second*/, Random& random) const {
    return mutate(first, random);
  }
  // and one that may bring together two operands that a program has compared on the parent.
  virtual Input steer(const Input& parent, const Probe& /*operands*/, Random& random) const {
    return mutate(parent, random);
  }

  // A case as a campaign stores it. A recipe may be much shorter than the text, and lets the case
  // be changed and shrunk. `restore` takes either form, and throws UnreadableInput.
  virtual std::string recipe_of(const Input& input) const { return input.text(); }
  virtual std::string recipe_with_text(const Input& input) const { return input.text(); }
  virtual Input restore(std::string_view stored) const { return read(stored); }
};

}  // namespace snakecheck::search
