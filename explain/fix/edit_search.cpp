#include "explain/fix/edit_search.h"

#include <algorithm>
#include <atomic>
#include <climits>
#include <utility>

#include <fmt/format.h>
#include <re2/re2.h>

#include "explain/fix/value_search.h"
#include "explain/rules/candidates.h"
#include "os/parallel.h"

namespace snakecheck::fix {
namespace {

constexpr double kWorthOfCost = 0.01;
constexpr std::size_t kPartialEditsCompared = 16;

// A candidate that cannot share a build comes later, and an unlikely one is left out.
constexpr int kCostOfABuild = 8;
constexpr int kHighestCostWorthABuild = 25;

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

EditSearch::EditSearch(search::SystemUnderTest& subject, const std::string& text,
                       const search::Input& failing, const TestSet::Cases& cases,
                       const Focus& focus, std::shared_ptr<const Model> model,
                       const std::optional<Coverage>& coverage,
                       const std::function<bool()>& has_time)
    : outline_(outline_of(text, *subject.runner().source(), coverage)),
      builder_(subject, outline_, failing),
      tests_(failing, cases, builder_.original()) {
  Lessons lessons{.model = std::move(model)};
  for (const search::Input& input : tests_.failing()) {
    const search::Trial trial = builder_.original()(input);
    if (trial.verdict == Verdict::timeout) break;
    if (has_printed_wrongly(trial)) lessons.outputs.push_back({trial.actual, trial.expected});
  }
  std::vector<Candidate> candidates =
      candidates_for(outline_, subject.puzzle().repair.constants, lessons, has_time);
  put_first(focus, outline_.tokens, candidates);
  add(std::move(candidates));
}

void EditSearch::add(std::vector<Candidate> candidates) {
  for (Candidate& one : candidates) {
    if (builder_.needs_own_build(one)) {
      if (one.cost > kHighestCostWorthABuild) {
        ++left_out_;
        continue;
      }
      one.cost += kCostOfABuild;
    }
    candidates_.push_back(std::move(one));
  }
  std::stable_sort(
      candidates_.begin() + std::ssize(scores_), candidates_.end(),
      [](const Candidate& one, const Candidate& other) { return one.cost < other.cost; });
  scores_.resize(candidates_.size());
  variants_.resize(candidates_.size());
  is_tried_.resize(candidates_.size());
  batches_ = builder_.batches(candidates_);
}

std::optional<EditSearch::PartialEdit> EditSearch::next_partial_edit(int jobs) {
  std::vector<int> likely;
  for (int index = 0; index < std::ssize(scores_); ++index) {
    if (is_tried_[index] != 0 && scores_[index].share > 0 && !passed_over_.contains(index))
      likely.push_back(index);
  }
  // Among edits that mend about as much, the one that strays least is likeliest to be right.
  std::ranges::stable_sort(likely, std::greater(), [&](int index) {
    return scores_[index].share - kWorthOfCost * candidates_[index].cost;
  });
  likely.resize(std::min(likely.size(), kPartialEditsCompared));
  std::ranges::sort(likely);
  std::vector<Effect> effects(likely.size());
  os::in_parallel(std::ssize(likely), jobs, [&](std::int64_t i) {
    effects[i] = tests_.effect_of(variants_[likely[i]]);
    return true;
  });

  std::optional<PartialEdit> best;
  double best_merit = 0;
  for (std::size_t i = 0; i < likely.size(); ++i) {
    // Among slips, the gain alone decides.
    const int cost = std::max(candidates_[likely[i]].cost, kOversight - 1);
    const double merit = static_cast<double>(effects[i].gain()) / cost;
    if (effects[i].is_a_trade()) pass_over(likely[i]);
    if (effects[i].is_a_trade() || merit <= best_merit) continue;
    best = {likely[i], effects[i], {}};
    best_merit = merit;
  }
  if (!best) return std::nullopt;
  // Those with the very same effect are likely to be the same edit in other words.
  for (std::size_t i = 0; i < likely.size(); ++i) {
    if (effects[i] == best->effect) pass_over(likely[i]);
  }
  const std::optional<search::Input> refutation = tests_.refute(variants_[best->candidate]);
  if (!refutation) return next_partial_edit(jobs);
  best->refutation = *refutation;
  return best;
}

std::optional<int> EditSearch::next_nearer_edit() {
  constexpr double kWorthOfCostInSimilarity = 0.002;
  std::optional<int> best;
  double best_merit = 0;
  for (int index = 0; index < std::ssize(scores_); ++index) {
    const double merit =
        scores_[index].similarity_gain - kWorthOfCostInSimilarity * candidates_[index].cost;
    if (merit <= best_merit || passed_over_.contains(index)) continue;
    best = index;
    best_merit = merit;
  }
  for (int index = 0; best && index < std::ssize(scores_); ++index) {
    if (scores_[index].similarity_gain == scores_[*best].similarity_gain) pass_over(index);
  }
  return best;
}

bool EditSearch::search_by_values(Runner& solution, int jobs,
                                  const std::function<bool()>& has_time) {
  if (std::exchange(has_searched_by_values_, true)) return false;
  const std::size_t before = candidates_.size();
  add(candidates_by_values(solution, outline_, builder_, tests_.failing(), jobs, has_time));
  return candidates_.size() > before;
}

std::int64_t EditSearch::tried() const { return std::ranges::count(is_tried_, 1); }

Change EditSearch::change_of(int candidate) const {
  Change change = candidates_[candidate].edits;
  const std::string& text = outline_.tokens.text();
  for (const auto& [calls, header] : {std::pair(R"(\b(fabs|fmin|fmax|sqrt|pow)\()", "<math.h>"),
                                      {R"(\b(abs|atoi)\()", "<stdlib.h>"}}) {
    const RE2 call(calls);
    // A function that the text calls already may be its own.
    std::string name;
    const auto calls_it = [&](const Edit& edit) {
      return RE2::PartialMatch(edit.text, call, &name);
    };
    if (outline_.tokens.is_in({"c"}) && text.find(header) == std::string::npos &&
        std::ranges::any_of(change, calls_it) && text.find(name + "(") == std::string::npos) {
      const int start = std::max(static_cast<int>(text.find("#include")), 0);
      change.insert(change.begin(), {start, start, fmt::format("#include {}\n", header)});
    }
  }
  return change;
}

bool EditSearch::look_wider() {
  if (!tests_.widen()) return false;
  looks_wider_ = true;
  for (std::size_t i = 0; i < candidates_.size(); ++i) {
    if (candidates_[i].cost < kOversight && !builder_.needs_own_build(candidates_[i]) &&
        !passed_over_.contains(static_cast<int>(i)))
      is_tried_[i] = 0;
  }
  batches_ = builder_.batches(candidates_);
  return true;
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
    scores_[index] = tests_.score(variant, looks_wider_ && candidates_[index].cost < kOversight);
    if (scores_[index].share > 0) variants_[index] = variant;
    if (scores_[index].passes_all) {
      lower(best, index);
      return false;
    }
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
  is_tried_[best] = 1;
  return best.load();
}

}  // namespace snakecheck::fix
