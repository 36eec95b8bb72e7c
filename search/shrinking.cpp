#include "search/shrinking.h"

#include <set>

#include "os/clock.h"
#include "os/interrupt.h"
#include "os/messages.h"
#include "search/sweep.h"

namespace snakecheck::search {
namespace {

constexpr std::size_t kObservationsKept = 5000;
constexpr std::size_t kLongestTrail = 64;  // A case may be megabytes long.

class Shrinking {
 public:
  Shrinking(const ShrinkPlan& plan, const Trial& failure, std::vector<Input>& trail, Result& result)
      : plan_(plan),
        best_(failure.input),
        verdict_(failure.verdict),
        is_confirmed_(!failure.is_unconfirmed()),
        trail_(trail),
        result_(result) {}

  bool run() {
    const bool is_cheap = plan_.subject.runner().kind() == Runner::Kind::harmless;
    const Budget budget = plan_.options.budget.value_or(is_cheap ? kCheapBudget : kProgramBudget);
    try {
      std::unique_ptr<Reducer> shrinker = new_shrinker();
      shrinker->descend(budget.descend);
      if (plan_.options.any_failure) {
        // A new one, since cases that the first has ruled out may count now.
        shrinker = new_shrinker();
        any_failure_ = true;
        unsure_ = false;
      }
      shrinker->start_over(budget.start_over);
      return plan_.subject.puzzle().traits.can_prove_smallest &&
             shrinker->prove_smallest(budget.prove) && !unsure_;
    } catch (const OutOfTime&) {
      result_.add_notes({tr("Shrinking stopped at its time limit; --shrink-for gives it longer.")});
      return false;
    }
  }

 private:
  struct OutOfTime {};

  std::unique_ptr<Reducer> new_shrinker() {
    return plan_.subject.puzzle().cases->reducer(
        best_, [this](const Input& input) { return fails(input); },
        [this](const std::vector<Input>& cases) { preview(cases); });
  }

  Mode quick() const { return {plan_.build, Start::in_place, TimeLimit::shortened}; }
  double seconds_left() const { return plan_.options.seconds - watch_.seconds(); }

  void throw_if_stopped() const {
    os::throw_if_interrupted();
    if (seconds_left() <= 0) throw OutOfTime{};
  }

  // Runs the cases on all cores, up to the first failure. A run counts only if it is asked for.
  void preview(const std::vector<Input>& cases) {
    throw_if_stopped();
    passed_.clear();
    const Runner::Kind kind = plan_.subject.runner().kind();
    const bool gains_nothing = kind == Runner::Kind::program && plan_.workers.jobs == 1;
    if (cases.empty() || gains_nothing || kind == Runner::Kind::harmless) return;
    const CaseSource source = listed(cases);
    const Swept swept = sweep(plan_.subject, std::bind_front(&Shrinking::on_candidate, this),
                              {"", source, quick(), seconds_left()}, {plan_.workers.jobs});
    throw_if_stopped();  // Some may not have run.
    std::int64_t passed = std::ssize(cases);
    if (swept.failure) {
      const Position position = swept.failure->position;
      passed = source.cases_before(position.unit) + position.offset;
    }
    for (std::int64_t i = 0; i < passed; ++i) passed_.insert(cases[i].hash());
  }

  Trial judge(const Input& input) {
    if (!passed_.empty() && passed_.contains(input.hash())) return {};
    return plan_.subject.judge(std::bind_front(&Shrinking::on_candidate, this), input, quick());
  }

  // A failure is in hand, and the puzzle's trouble with a candidate must not lose it.
  Trial on_candidate(SystemUnderTest& subject, const Input& input, Mode mode) const {
    try {
      return plan_.claim(subject, input, mode);
    } catch (const PuzzleError&) {
      return {};
    }
  }

  bool fails(const Input& input) {
    throw_if_stopped();
    plan_.workers.progress("shrinking", ++result_.runs, 0);
    Trial trial = judge(input);
    if (trial.verdict == Verdict::timeout && verdict_ != Verdict::timeout) {
      // It might have passed, given its full time. That is worth finding out only if it could
      // count.
      if (!any_failure_) {
        unsure_ = true;
        return false;
      }
      ++result_.runs;
      trial = plan_.subject.judge(plan_.claim, input, {plan_.build, Start::fresh});
    }
    if (keeps_observations_ && result_.observations.size() < kObservationsKept) {
      result_.observations.push_back({input, trial});
    }
    const bool counts = any_failure_ ? trial.failed() : trial.verdict == verdict_;
    if (!counts || (is_confirmed_ && trial.is_unconfirmed())) return false;
    if (!plan_.subject.puzzle().cases->improves_on(input, best_)) return true;
    verdict_ = trial.verdict;
    best_ = input;
    trail_.push_back(input);
    if (trail_.size() > kLongestTrail) trail_.erase(trail_.begin());
    return true;
  }

  const ShrinkPlan& plan_;
  Input best_;
  Verdict verdict_;
  bool is_confirmed_;  // Then only such failures count.
  std::vector<Input>& trail_;
  Result& result_;
  os::Stopwatch watch_;
  bool keeps_observations_ = plan_.subject.puzzle().explainer != nullptr;
  bool any_failure_ = false;
  bool unsure_ = false;           // Some candidate has not had its full time.
  std::set<std::size_t> passed_;  // The hashes of the last preview's.
};

}  // namespace

bool shrink_failure(const ShrinkPlan& plan, const Trial& failure, std::vector<Input>& trail,
                    Result& result) {
  return Shrinking(plan, failure, trail, result).run();
}

}  // namespace snakecheck::search
