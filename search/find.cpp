#include "search/find.h"

#include <algorithm>

#include "os/clock.h"
#include "search/failure_store.h"
#include "search/shrinking.h"
#include "search/trust.h"

namespace snakecheck::search {
namespace {

// Where only fresh runs show that a failure is unconfirmed, each costs several of them. So the
// search ends after this many, or after this many seconds of them.
constexpr int kMostUnconfirmed = 30;
constexpr double kMostSecondsOfDoubt = 8;

// A longer case that runs out of time is only slow, and is not shrunk.
constexpr std::size_t kLongestHang = 20'000;

Claim only_confirmed(const Claim& claim) {
  return [&claim](SystemUnderTest& subject, const Input& input, Mode mode) {
    Trial trial = claim(subject, input, mode);
    return trial.is_unconfirmed() ? Trial{} : trial;
  };
}

// To wait out the whole limit is slow, so that is done once, on the smallest case that seems to
// hang. Nothing if that case does end in time.
std::optional<Found> smallest_hang(SystemUnderTest& subject, const Claim& claim, const Trial& seen,
                                   const Options& options) {
  MinimizeOptions effort = options.minimize;
  effort.seconds = std::min(effort.seconds, effort.hang_seconds);
  effort.any_failure = false;
  std::vector<Input> trail{seen.input};
  Result scratch;
  shrink_failure({subject, claim, Build::plain, effort, options.workers}, seen, trail, scratch);
  const Trial trial = subject.judge(claim, trail.back(), {.start = Start::fresh});
  if (!takes_long(trial) || trial.is_unconfirmed()) return std::nullopt;
  return Found{0, trail.back(), trial, subject.puzzle().cases->size_of(seen.input)};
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
  bool may_hang = plan.mode.time_limit == TimeLimit::shortened;
  while (true) {
    plan.seconds = seconds - watch.seconds();
    const Swept swept =
        sweep(subject, unconfirmed > 0 ? only_confirmed(claim) : claim, plan, options.workers);
    if (!swept.failure)
      return unconfirmed > 0 ? first_unconfirmed : Found{runs_before + swept.runs};

    const auto& [position, input, seen] = *swept.failure;
    const std::int64_t runs = plan.source.cases_before(position.unit) + position.offset + 1;
    if (options.store != nullptr) options.store->record(input);
    const Mode used{build, std::max(plan.mode.start, subject.runner().quickest(build)),
                    plan.mode.time_limit};
    if (takes_long(seen) && input.text().size() <= kLongestHang && std::exchange(may_hang, false)) {
      if (std::optional<Found> hang = smallest_hang(subject, claim, seen, options)) {
        hang->runs = runs;
        return *hang;
      }
    }
    const os::Stopwatch weighing;
    const Decision decision = subject.trust().weigh(claim, input, seen, used);
    const bool has_failed = decision.status == Status::failed;
    // What is only slow has no small case, and each one tried would take long.
    const bool is_only_slow =
        has_failed && takes_long(decision.trial) && used.time_limit == TimeLimit::shortened;
    const Found found{
        runs, input, decision.trial,
        is_only_slow ? std::optional(subject.puzzle().cases->size_of(input)) : std::nullopt};
    if (has_failed && !decision.trial.is_unconfirmed()) return found;
    if (options.store != nullptr) options.store->retract(input);
    if (has_failed) {
      if (++unconfirmed == 1) first_unconfirmed = found;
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
