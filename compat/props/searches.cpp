// The released searches: each wraps its contender as a runner.
#include "explain/mistakes.h"
#include "props/check.h"
#include "props/exhaust.h"
#include "props/replay.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/sweep.h"

namespace snakecheck {
namespace {

// A contender has its claim built in, so the one that it is given is ignored.
class ContenderRunner : public Runner {
 public:
  explicit ContenderRunner(const Contender& contender)
      : Runner(contender.name,
               {.in_process = contender.bare != nullptr, .harmless = contender.cheap}),
        contender_(contender) {
    if (contender.cold) set_quickest(Build::plain, Start::warm);
    if (offers(Build::sanitized) && contender.sanitized->cold) {
      set_quickest(Build::sanitized, Start::warm);
    }
  }

  bool offers(Build build) final {
    return build == Build::plain || (build == Build::sanitized && contender_.sanitized);
  }

  std::vector<RunResult> run(std::span<const Case> /*cases*/, Mode /*mode*/) override {
    throw std::logic_error("a contender only judges");
  }

  BatchJudgement judge(const Claim& /*claim*/, std::span<const Case> cases, Mode mode) override {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (Judgement judgement = trial_for(mode)(cases[i]); judgement.failed())
        return {i, judgement};
    }
    return {cases.size()};
  }

 private:
  const Trial& trial_for(Mode mode) const {
    const Contender& own = mode.build == Build::plain ? contender_ : *contender_.sanitized;
    if (mode.expendable) return own.bare;
    const bool fresh = std::max(mode.start, quickest(mode.build)) == Start::fresh;
    if (mode.hurried) return fresh && own.cold ? own.cold->hurried : own.hurried;
    return fresh ? own.fresh : own.quick;
  }

  const Contender& contender_;
};

Result with_notes(Result result, const Runner& runner) {
  for (const std::string& note : runner.notes()) result.notes.push_back(note);
  return result;
}

}  // namespace

Swept sweep(const Sweep& plan, const Crew& crew) {
  const Contender contender{"", plan.trial, plan.trial, plan.trial, plan.trial};
  ContenderRunner runner(contender);
  const CaseSource source{plan.units, plan.cases_of, plan.expected_runs};
  return sweep(runner, nullptr, {plan.stage, source, {.expendable = plan.forked}, plan.seconds},
               crew);
}

Result investigate(const Contender& contender, const std::function<Found(const Contender&)>& search,
                   const MinimizeOptions& options, const Crew& crew) {
  ContenderRunner runner(contender);
  Found found = search(contender);
  if (found.failure && contender.cold && !contender.fresh(*found.failure).failed()) {
    runner.distrust(Build::plain, Start::warm);
    found = search(*contender.cold);
  }
  return with_notes(
      conclude(runner, agrees_with_oracle, found, Build::plain, {crew, kForever, options}), runner);
}

Result minimize(const Contender& contender, const Case& game, const MinimizeOptions& options,
                const Crew& crew) {
  Contender plain = contender;
  plain.sanitized = nullptr;
  return check_one(plain, game, options, crew);
}

CheckResult check_one(const Contender& contender, const Case& game, const MinimizeOptions& options,
                      const Crew& crew) {
  ContenderRunner runner(contender);
  const Result result = with_notes(minimize(runner, game, {crew, kForever, options}), runner);
  return {result, result.evidence.sanitized_runs};
}

CheckResult check(const Contender& contender, const CheckOptions& options, const Crew& crew) {
  ContenderRunner runner(contender);
  CheckResult result{with_notes(
      check(runner, options.seed, options.runs, {crew, options.seconds, options.minimize}),
      runner)};
  result.sanitized_runs = result.evidence.sanitized_runs;
  result.diagnosis = name_mistake(runner, result, options.minimize.seconds / 3);
  return result;
}

std::optional<Diagnosis> diagnose(const Contender& contender, Result& result,
                                  const std::function<Case(std::int64_t)>& case_at,
                                  double seconds) {
  ContenderRunner runner(contender);
  return name_mistake(runner, result, case_at, seconds);
}

Result exhaust(const Contender& contender, int size, Part shard, const MinimizeOptions& options,
               const Crew& crew) {
  ContenderRunner runner(contender);
  return with_notes(exhaust(runner, size, shard, {crew, kForever, options}), runner);
}

Result replay_corpus(const Contender& contender, const Crew& crew) {
  ContenderRunner runner(contender);
  const CaseSource cases = listed(corpus_games());
  return check_answers(runner, cases, cases, {crew});
}

}  // namespace snakecheck
