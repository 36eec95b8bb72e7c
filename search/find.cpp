#include "search/find.h"

#include <algorithm>

#include "os/clock.h"
#include "search/failure_store.h"
#include "search/trust.h"

namespace snakecheck::search {
namespace {

// Where only fresh runs show that a failure is unconfirmed, each costs several of them. So the
// search ends after this many, or after this many seconds of them.
constexpr int kMostUnconfirmed = 30;
constexpr double kMostSecondsOfDoubt = 8;

Claim only_confirmed(const Claim& claim) {
  return [&claim](SystemUnderTest& subject, const Input& input, Mode mode) {
    Trial trial = claim(subject, input, mode);
    return trial.is_unconfirmed() ? Trial{} : trial;
  };
}

}  // namespace

Found find_failure(SystemUnderTest& subject, const Claim& claim, SweepPlan plan,
                   const Options& options) {
  const os::Stopwatch watch;
  const double seconds = plan.seconds;
  const Build build = plan.mode.build;
  std::int64_t runs_before = 0;
  Found first_unconfirmed;
  int unconfirmed = 0;
  double seconds_of_doubt = 0;
  while (true) {
    plan.seconds = seconds - watch.seconds();
    const Swept swept =
        sweep(subject, unconfirmed > 0 ? only_confirmed(claim) : claim, plan, options.workers);
    if (!swept.failure)
      return unconfirmed > 0 ? first_unconfirmed : Found{runs_before + swept.runs};

    const auto& [position, input, seen] = *swept.failure;
    const std::int64_t runs = plan.source.cases_before(position.unit) + position.offset + 1;
    if (options.store != nullptr) options.store->record(input);
    const Mode used{build, std::max(plan.mode.start, subject.runner().quickest(build))};
    const os::Stopwatch weighing;
    const Decision decision = subject.trust().weigh(claim, input, seen, used);
    const bool has_failed = decision.status == Status::failed;
    if (has_failed && !decision.trial.is_unconfirmed()) return {runs, input, decision.trial};
    if (options.store != nullptr) options.store->retract(input);
    if (has_failed) {
      if (++unconfirmed == 1) first_unconfirmed = {runs, input, decision.trial};
      seconds_of_doubt += weighing.seconds();
      const bool has_doubted_enough =
          unconfirmed >= kMostUnconfirmed || seconds_of_doubt > kMostSecondsOfDoubt;
      if (has_doubted_enough && !plan.is_run_whole) return first_unconfirmed;
    }

    const bool is_still_trusted = subject.runner().quickest(build) <= used.start;
    plan.from = is_still_trusted ? Position{position.unit, position.offset + 1} : Position{};
    runs_before = is_still_trusted ? runs : 0;
  }
}

}  // namespace snakecheck::search
