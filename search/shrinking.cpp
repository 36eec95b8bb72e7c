#include "search/shrinking.h"

#include <algorithm>

#include "generators/shrink.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/messages.h"
#include "search/sweep.h"

namespace snakecheck {
namespace {

constexpr std::size_t kObservationsKept = 5000;

class Shrinking {
 public:
  Shrinking(const ShrinkPlan& plan, Verdict verdict, std::vector<Case>& trail, Result& result)
      : plan_(plan), verdict_(verdict), trail_(trail), result_(result) {}

  bool run(const Case& failing) {
    const Budget budget =
        plan_.options.budget.value_or(plan_.runner.can().harmless ? kCheapBudget : kProgramBudget);
    try {
      Shrinker shrinker = shrinker_of(failing);
      shrinker.descend(budget.descend);
      if (plan_.options.any_failure) {
        // A new one, since cases that the first has ruled out may count now.
        shrinker = shrinker_of(shrinker.best());
        any_failure_ = true;
        unsure_ = false;
      }
      shrinker.start_over(budget.start_over);
      return shrinker.prove_smallest(budget.prove) && !unsure_;
    } catch (const OutOfTime&) {
      result_.notes.emplace_back(
          tr("Shrinking stopped at its time limit; --shrink-for gives it longer."));
      return false;
    }
  }

 private:
  struct OutOfTime {};

  Shrinker shrinker_of(const Case& start) {
    return Shrinker(
        start, [this](const Case& game) { return fails(game); },
        [this](const std::vector<Case>& cases) { preview(cases); });
  }

  Mode hurried() const { return {plan_.build, Start::in_place, true}; }
  double seconds_left() const { return plan_.options.seconds - watch_.seconds(); }

  // Runs the cases on all cores, up to the first failure. A run counts only if it is asked for.
  void preview(const std::vector<Case>& cases) {
    passed_.clear();
    if (plan_.runner.can().harmless || plan_.workers.jobs == 1) return;
    const CaseSource source = listed(cases);
    const Swept swept = sweep(plan_.runner, plan_.claim, {"", source, hurried(), seconds_left()},
                              {plan_.workers.jobs});
    if (seconds_left() <= 0) return;  // Some may not have run.
    const std::int64_t count =
        swept.failure ? source.cases_before(swept.failure->unit) + swept.failure->offset
                      : std::ssize(cases);
    passed_.assign(cases.begin(), cases.begin() + count);
  }

  bool fails(const Case& game) {
    os::throw_if_interrupted();
    if (seconds_left() <= 0) throw OutOfTime{};
    plan_.workers.progress("shrinking", ++result_.runs, 0);
    Judgement judgement = std::ranges::find(passed_, game) != passed_.end()
                              ? Judgement{}
                              : plan_.runner.judge_one(plan_.claim, game, hurried());
    if (judgement.verdict == Verdict::timeout && verdict_ != Verdict::timeout) {
      // It might have passed, given its full time. That is worth finding out only if it could
      // count.
      unsure_ = unsure_ || !any_failure_;
      if (!any_failure_) return false;
      ++result_.runs;
      judgement = plan_.runner.judge_one(plan_.claim, game, {plan_.build, Start::fresh});
    }
    if (result_.observations.size() < kObservationsKept) {
      result_.observations.push_back({game, judgement});
    }
    if (judgement.verdict != verdict_ && !(any_failure_ && judgement.failed())) return false;
    verdict_ = judgement.verdict;
    trail_.push_back(game);
    return true;
  }

  const ShrinkPlan& plan_;
  Verdict verdict_;
  std::vector<Case>& trail_;
  Result& result_;
  os::Stopwatch watch_;
  bool any_failure_ = false;
  bool unsure_ = false;
  std::vector<Case> passed_;  // In the last preview.
};

}  // namespace

bool shrink_failure(const ShrinkPlan& plan, const Case& failing, Verdict verdict,
                    std::vector<Case>& trail, Result& result) {
  return Shrinking(plan, verdict, trail, result).run(Case(failing));
}

}  // namespace snakecheck
