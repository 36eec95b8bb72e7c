#include "search/find.h"

#include <algorithm>

#include "os/clock.h"
#include "search/failure_store.h"

namespace snakecheck {
namespace {

// A server that fails sooner than this after the last one is not worn, but unfit.
constexpr std::int64_t kShortestLife = 500;
constexpr int kFreshTries = 3;

Judgement fresh_judgement(Runner& runner, const Claim& claim, const Case& game, Build build) {
  Judgement judgement;
  for (int tries = 0; tries < kFreshTries && !judgement.failed(); ++tries) {
    judgement = runner.judge_one(claim, game, {build, Start::fresh});
  }
  return judgement;
}

}  // namespace

Found find_failure(Runner& runner, const Claim& claim, SweepPlan plan,
                   const SearchOptions& options) {
  const os::Stopwatch watch;
  const Mode wanted = plan.mode;
  const double seconds = plan.seconds;
  plan.mode.expendable = runner.can().in_process;
  for (std::int64_t done = 0;; plan.seconds = seconds - watch.seconds()) {
    plan.mode.start = std::max(wanted.start, runner.quickest(wanted.build));
    const Swept swept = sweep(runner, claim, plan, options.workers);
    if (!swept.failure) return {done + swept.runs};
    const auto& [game, unit, offset] = *swept.failure;
    if (options.store != nullptr) options.store->record(game);
    Found found{plan.source.cases_before(unit) + offset + 1, game};
    if (plan.mode.start == Start::fresh) {
      found.judgement = swept.judgement;
      return found;
    }
    found.judgement = fresh_judgement(runner, claim, game, wanted.build);
    if (found.judgement.failed()) return found;

    if (options.store != nullptr) options.store->retract(game);
    const bool worn =
        swept.judgement.verdict != Verdict::wrong_answer && found.runs - done > kShortestLife;
    worn ? runner.renew() : runner.distrust(wanted.build, plan.mode.start);
    done = worn ? found.runs : 0;
    plan.first_unit = worn ? unit : 0;
    plan.skipped = worn ? offset + 1 : 0;
  }
}

}  // namespace snakecheck
