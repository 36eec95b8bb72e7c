// The cases that candidates are tried on, in the order that refutes them soonest.
#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "explain/fix/variant_builder.h"
#include "search/puzzle.h"

namespace snakecheck::fix {

// How many cases an edit mends and breaks. Two mistakes may cancel out, so even a right edit can
// break a case.
struct Effect {
  int mended = 0;
  int broken = 0;

  int gain() const { return mended - 2 * broken; }

  // Whether it does little more than fail other cases in place of these.
  bool is_a_trade() const { return 5 * gain() <= mended; }

  friend bool operator==(Effect, Effect) = default;
};

// A first look at a candidate. It is empty unless the candidate mends one of a few failing cases,
// and breaks no more than a third of the passing ones.
struct Score {
  Effect effect{};
  double share = 0;  // Of the failing cases that it mends, lowered if it breaks any.
  bool mends_first = false;
  bool passes_all = false;
  search::Input mended{};
  // Of one that mends none: by how much it brings the outputs nearer to the answers, if it does so
  // on most failing cases and on none the opposite.
  double similarity_gain = 0;
};

inline bool has_printed_wrongly(const search::Trial& trial) {
  return trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::bad_output;
}

// Any thread may call it.
class TestSet {
 public:
  using Cases = std::vector<search::Input>;

  // Sorts the quickest of `cases` by whether the original text passes them. It fails `failing`.
  TestSet(const search::Input& failing, Cases cases, const Variant& original);

  // It gives up on a candidate that mends none of three failing cases, or if thorough, none of all.
  Score score(const Variant& candidate, bool is_thorough);

  // Takes in many more failing cases. Of several mistakes, one may be the only cause in few of
  // them. False if there are no more.
  bool widen();

  // On as many of the sorted cases as the original runs in a moment. It must mend some case.
  Effect effect_of(const Variant& candidate) const;

  // Adds a case that a survivor has failed, which every later one must pass.
  void add_refutation(const search::Input& input);

  // The quickest first.
  const Cases& failing() const { return failing_; }
  Cases passing() const;

  // Whether it means anything that an edit breaks none of them.
  bool has_enough_passing() const;

  // Whether the original fails fewer than one in twenty of the sorted cases.
  bool is_failure_rare() const;

  // The quickest case that the candidate fails.
  std::optional<search::Input> refute(const Variant& candidate) const;

 private:
  double similarity_gain_of(const Variant& candidate);

  // It stops counting at `most`. A case that the candidate fails moves to the front.
  int failures_among(Cases& cases, const Variant& candidate, int most);

  mutable std::mutex mutex_;
  Cases quickest_first_;
  Cases failing_;
  std::vector<double> original_similarity_;  // For the start of `failing_`.
  Cases spare_failing_;
  Cases passing_;
  Cases refutations_;
  Cases all_;
  std::vector<bool> original_fails_;  // For the start of `quickest_first_`.
  std::size_t quick_count_ = 0;       // Of those, for `effect_of`.
  bool original_hangs_ = false;
  bool is_slow_ = false;  // Then a candidate runs on as few cases as will do.
};

}  // namespace snakecheck::fix
