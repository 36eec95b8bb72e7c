#include "search/find.h"

#include <algorithm>

#include "os/clock.h"
#include "search/failure_store.h"
#include "search/trust.h"

namespace snakecheck::search {

Found find_failure(SystemUnderTest& subject, const Claim& claim, SweepPlan plan,
                   const Options& options) {
  const os::Stopwatch watch;
  const double seconds = plan.seconds;
  const Build build = plan.mode.build;
  std::int64_t runs_before = 0;
  while (true) {
    plan.seconds = seconds - watch.seconds();
    const Swept swept = sweep(subject, claim, plan, options.workers);
    if (!swept.failure) return {runs_before + swept.runs};

    const auto& [position, input, seen] = *swept.failure;
    const std::int64_t runs = plan.source.cases_before(position.unit) + position.offset + 1;
    if (options.store != nullptr) options.store->record(input);
    const Mode used{build, std::max(plan.mode.start, subject.runner().quickest(build))};
    const Decision decision = subject.trust().weigh(claim, input, seen, used);
    if (decision.status == Status::failed) return {runs, input, decision.trial};
    if (options.store != nullptr) options.store->retract(input);

    const bool is_still_trusted = subject.runner().quickest(build) <= used.start;
    plan.from = is_still_trusted ? Position{position.unit, position.offset + 1} : Position{};
    runs_before = is_still_trusted ? runs : 0;
  }
}

}  // namespace snakecheck::search
