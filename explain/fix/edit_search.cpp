#include "explain/fix/edit_search.h"

#include <algorithm>
#include <atomic>
#include <climits>

#include "os/parallel.h"

namespace snakecheck::fix {
namespace {

// It counts only once a whole check has refuted the survivor.
constexpr double kSurvivorsScore = 0.99;

void lower(std::atomic<int>& least, int value) {
  for (int old = least; value < old && !least.compare_exchange_weak(old, value);) {
  }
}

}  // namespace

EditSearch::EditSearch(search::Subject& subject, const std::string& text,
                       const search::Input& failing, const TestSet::Cases& cases)
    : outline_(code::Tokens(text, find_language(subject.runner().source()->path)->variants.lexer)),
      builder_(subject, outline_, failing),
      tests_(failing, cases, builder_.original()),
      candidates_(candidates_for(outline_, subject.puzzle().constants())) {
  make_batches();
}

void EditSearch::make_batches() {
  scores_.resize(candidates_.size());
  is_tried_.resize(candidates_.size());
  batches_ = builder_.batches(candidates_);
}

std::int64_t EditSearch::tried() const { return std::ranges::count(is_tried_, 1); }

std::string EditSearch::text_of(int candidate) const {
  return edited(outline_.tokens.text(), candidates_[candidate].edits);
}

void EditSearch::add_pairs() {
  std::ranges::move(pairs_of(candidates_, outline_), std::back_inserter(candidates_));
  make_batches();
}

std::optional<int> EditSearch::next_survivor(int cost, int jobs,
                                             const std::function<bool()>& has_time) {
  std::vector<std::vector<int>> batches;
  for (std::vector<int>& batch : batches_) {
    std::erase_if(batch, [&](int index) { return is_tried_[index] != 0; });
    if (!batch.empty() && candidates_[batch[0]].cost <= cost) batches.push_back(batch);
  }
  std::atomic<int> best = INT_MAX;
  const auto try_candidate = [&](int index, const Variant& variant) {
    if (index > best || !has_time()) return false;
    const double score = tests_.score(variant);
    if (score == 1) {
      lower(best, index);
      return false;
    }
    scores_[index] = score;
    is_tried_[index] = 1;
    return true;
  };
  os::in_parallel(std::ssize(batches), jobs, [&](std::int64_t number) {
    if (batches[number].front() > best) return has_time();
    builder_.build(candidates_, batches[number], try_candidate);
    // What did not build is not tried again.
    for (const int index : batches[number]) {
      if (index < best && has_time()) is_tried_[index] = 1;
    }
    return has_time() && best == INT_MAX;
  });
  if (best == INT_MAX) return std::nullopt;
  scores_[best] = kSurvivorsScore;
  is_tried_[best] = 1;
  return best.load();
}

std::optional<search::Input> EditSearch::refutation_of(int candidate) const {
  std::optional<search::Input> refutation;
  builder_.build(candidates_, std::array{candidate}, [&](int, const Variant& variant) {
    refutation = tests_.refute(variant);
    return true;
  });
  return refutation;
}

}  // namespace snakecheck::fix
