// The search for one more edit of one text.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "explain/fix/edit.h"
#include "explain/fix/focus.h"
#include "explain/fix/test_set.h"
#include "explain/fix/variant_builder.h"
#include "explain/rules/lessons.h"

namespace snakecheck::fix {

class EditSearch {
 public:
  // `text` is of the subject's language, and fails `failing`. What has no coverage is not edited.
  EditSearch(search::SystemUnderTest& subject, const std::string& text,
             const search::Input& failing, const TestSet::Cases& cases, const Focus& focus,
             std::shared_ptr<const Model> model, const std::optional<Coverage>& coverage,
             const std::function<bool()>& has_time);

  const code::Outline& outline() const { return outline_; }
  const VariantBuilder& builder() const { return builder_; }
  TestSet& tests() { return tests_; }
  const TestSet& tests() const { return tests_; }
  const std::vector<Candidate>& candidates() const { return candidates_; }

  // Of each candidate, by the test set. It is empty until the candidate is tried.
  const std::vector<Score>& scores() const { return scores_; }

  std::int64_t tried() const;
  // Those that there is no quick way to try.
  std::int64_t untried() const { return left_out_; }
  // With the `#include` that a function of C's library needs, if the text lacks it.
  Change change_of(int candidate) const;

  // Adds the candidates of a search by values. False if there are none, or if that has been done.
  bool search_by_values(Runner& solution, int jobs, const std::function<bool()>& has_time);

  // Has the slips tried again, each on many more failing cases. False if that has been done.
  bool look_wider();

  // The cheapest candidate up to `cost` that passes the test set and has not been returned before.
  std::optional<int> next_survivor(int cost, int jobs, const std::function<bool()>& has_time);

  struct PartialEdit {
    int candidate;
    Effect effect;
    search::Input refutation;  // A case that it still fails.
  };

  // The tried candidate that gains most for its cost, and has not been returned before.
  std::optional<PartialEdit> next_partial_edit(int jobs);

  // Of those that mend no case, the one whose outputs come nearest to the answers for its cost. It
  // has not been returned before.
  std::optional<int> next_nearer_edit();

  // Keeps those two from returning it.
  void pass_over(int candidate) { passed_over_.insert(candidate); }

  // For an edit that only makes up for a mistake. It is then no evidence for a suspect line either.
  void discard(int candidate) {
    scores_[candidate] = {};
    pass_over(candidate);
  }

 private:
  void add(std::vector<Candidate> candidates);

  code::Outline outline_;
  VariantBuilder builder_;
  TestSet tests_;
  std::vector<Candidate> candidates_;
  std::vector<Score> scores_;
  std::vector<Variant> variants_;       // Of those with a score, so that they need no second build.
  std::vector<std::uint8_t> is_tried_;  // Not bool, since threads write neighbours.
  std::vector<std::vector<int>> batches_;
  std::set<int> passed_over_;
  std::int64_t left_out_ = 0;
  bool looks_wider_ = false;
  bool has_searched_by_values_ = false;
};

}  // namespace snakecheck::fix
