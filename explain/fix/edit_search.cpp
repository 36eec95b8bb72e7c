#include "explain/fix/edit_search.h"

#include <algorithm>
#include <atomic>
#include <climits>

#include "explain/rules/table.h"
#include "os/parallel.h"

namespace snakecheck::fix {
namespace {

// It counts only once a whole check has refuted the survivor.
constexpr double kSurvivorsScore = 0.99;

constexpr double kWorthOfCost = 0.01;
constexpr int kCostOfAnyEdit = 10;
constexpr std::size_t kPartialEditsCompared = 12;
constexpr std::size_t kMostPairs = 30'000;

void lower(std::atomic<int>& least, int value) {
  for (int old = least; value < old && !least.compare_exchange_weak(old, value);) {
  }
}

code::Outline outline_of(const std::string& text, Source source,
                         const std::optional<Coverage>& coverage) {
  source.text = text;
  code::Outline outline(source);
  if (coverage) leave_out_unused(*coverage, outline);
  return outline;
}

}  // namespace

EditSearch::EditSearch(search::Subject& subject, const std::string& text,
                       const search::Input& failing, const TestSet::Cases& cases,
                       const Focus& focus, const std::optional<Coverage>& coverage)
    : outline_(outline_of(text, *subject.runner().source(), coverage)),
      builder_(subject, outline_, failing),
      tests_(failing, cases, builder_.original()),
      candidates_(candidates_for(outline_, subject.puzzle().constants())) {
  put_first(focus, outline_.tokens, candidates_);
  make_batches();
}

std::int64_t EditSearch::untried() const {
  std::set<int> planned;
  for (const std::vector<int>& batch : builder_.batches(candidates_))
    planned.insert(batch.begin(), batch.end());
  return left_out_ + std::ssize(candidates_) - std::ssize(planned);
}

std::optional<int> EditSearch::next_partial_edit() {
  std::vector<int> likely;
  for (int index = 0; index < std::ssize(scores_); ++index) {
    if (scores_[index] > 0 && !passed_over_.contains(index)) likely.push_back(index);
  }
  // Among edits that mend about as much, the one that strays least is likeliest to be right.
  const auto merit = [&](int index) {
    return scores_[index] - kWorthOfCost * candidates_[index].cost;
  };
  std::ranges::stable_sort(likely, std::greater(), merit);
  likely.resize(std::min(likely.size(), kPartialEditsCompared));
  std::ranges::sort(likely);
  std::optional<int> best;
  double best_gain = 0;
  builder_.build_each(candidates_, likely, [&](int index, const Variant& variant) {
    const double gain = tests_.gain(variant);
    if (gain <= 0) pass_over(index);
    const double weighted = gain / (kCostOfAnyEdit + candidates_[index].cost);
    if (weighted > best_gain) {
      best = index;
      best_gain = weighted;
    }
  });
  if (best) pass_over(*best);
  return best;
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
  std::vector<Candidate> pairs = pairs_of(candidates_, outline_);
  left_out_ = std::max<std::int64_t>(std::ssize(pairs) - static_cast<std::int64_t>(kMostPairs), 0);
  pairs.resize(pairs.size() - left_out_);
  std::ranges::move(pairs, std::back_inserter(candidates_));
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
