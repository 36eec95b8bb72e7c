// The released searches: each wraps its contender as a subject.
#include "explain/mistakes.h"
#include "props/check.h"
#include "props/exhaust.h"
#include "props/replay.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/sweep.h"
#include "search/typed.h"
#include "snake/answers.h"
#include "snake/cases.h"
#include "snake/input.h"
#include "snake/mistakes.h"

namespace snakecheck {
namespace {

Runner::Kind kind_of(const Contender& contender) {
  if (!contender.bare) return Runner::Kind::program;
  return contender.cheap ? Runner::Kind::harmless : Runner::Kind::compiled_in;
}

// A contender judges by itself.
class ContenderRunner : public Runner {
 public:
  explicit ContenderRunner(const Contender& contender)
      : Runner(contender.name, kind_of(contender), {}), contender_(contender) {
    if (contender.cold) set_quickest(Build::plain, Start::warm);
    if (contender.sanitized && contender.sanitized->cold) {
      set_quickest(Build::sanitized, Start::warm);
    }
  }

  bool offers(Build build) override {
    return build == Build::plain || (build == Build::sanitized && contender_.sanitized);
  }

  RunResult run(const Request& request, Mode mode) override {
    const Judgement judgement = trial_for(mode)(read_case(request.input));
    return {.trouble = judgement.verdict, .detail = judgement.detail, .output = judgement.actual};
  }

  const Trial& trial_for(Mode mode) const {
    const Contender& own = mode.build == Build::plain ? contender_ : *contender_.sanitized;
    if (kind() != Kind::program) return own.bare;
    const bool fresh = std::max(mode.start, quickest(mode.build)) == Start::fresh;
    if (mode.time_limit == TimeLimit::full) return fresh ? own.fresh : own.quick;
    return fresh && own.cold ? own.cold->hurried : own.hurried;
  }

 private:
  const Contender& contender_;
};

class ContenderPuzzle : public snake::Puzzle {
 public:
  search::Judgement judge(Runner& runner, const Input& input, Mode mode) const override {
    const Trial& trial = static_cast<ContenderRunner&>(runner).trial_for(mode);
    return snake::judgement_of(trial(snake::game_of(input)), input);
  }
};

search::Subject wrapped(const Contender& contender) {
  return {std::make_shared<ContenderPuzzle>(), std::make_shared<ContenderRunner>(contender)};
}

Result with_notes(search::Result result, const search::Subject& subject) {
  result.add_notes(subject.notes());
  return released::result_of(result);
}

}  // namespace

Case search_case(std::uint64_t seed, std::int64_t index) { return snake::case_number(seed, index); }

Swept sweep(const Sweep& plan, const Crew& crew) {
  const Contender contender{"", plan.trial, plan.trial, plan.trial,
                            plan.forked ? plan.trial : nullptr};
  search::Subject subject = wrapped(contender);
  const auto visit_unit = [&](std::int64_t unit, const search::Visitor& visit) {
    plan.cases_of(unit, [&](const Case& game) { return visit(snake::input_of(game)); });
  };
  const search::CaseSource source{plan.units, visit_unit, plan.expected_runs};
  const search::Swept swept = search::sweep(subject, search::agrees_with_oracle,
                                            {plan.stage, source, {}, plan.seconds}, crew);
  if (!swept.failure) return {swept.runs};
  const auto& [position, input, judgement] = *swept.failure;
  return {swept.runs, Failure{snake::game_of(input), position.unit, position.offset},
          released::judgement_of(judgement)};
}

Result investigate(const Contender& contender, const std::function<Found(const Contender&)>& search,
                   const MinimizeOptions& options, const Crew& crew) {
  search::Subject subject = wrapped(contender);
  Found found = search(contender);
  if (found.failure && contender.cold && !contender.fresh(*found.failure).failed()) {
    subject.runner().give_up(Build::plain, Start::warm);
    found = search(*contender.cold);
  }
  search::Found general{found.runs};
  if (found.failure) general.failure = snake::input_of(*found.failure);
  return with_notes(search::conclude(subject, search::agrees_with_oracle, general, Build::plain,
                                     {crew, kForever, options}),
                    subject);
}

Result minimize(const Contender& contender, const Case& game, const MinimizeOptions& options,
                const Crew& crew) {
  Contender plain = contender;
  plain.sanitized = nullptr;
  return check_one(plain, game, options, crew);
}

CheckResult check_one(const Contender& contender, const Case& game, const MinimizeOptions& options,
                      const Crew& crew) {
  search::Subject subject = wrapped(contender);
  const search::CaseSource one = search::listed({snake::input_of(game)});
  const Result result = with_notes(
      search::check_answers(subject, {one, one, Start::fresh}, {crew, kForever, options}), subject);
  return {result, result.evidence.sanitized_runs};
}

CheckResult check(const Contender& contender, const CheckOptions& options, const Crew& crew) {
  search::Subject subject = wrapped(contender);
  search::Result result =
      search::check(subject, options.seed, options.runs, {crew, options.seconds, options.minimize});
  const std::optional<Likeness> likeness =
      name_mistake(subject, result, options.minimize.seconds / 3);
  return {with_notes(result, subject), result.evidence.sanitized_runs,
          snake::diagnosis_of(likeness)};
}

std::optional<Diagnosis> diagnose(const Contender& contender, Result& result,
                                  const std::function<Case(std::int64_t)>& case_at,
                                  double seconds) {
  search::Subject subject = wrapped(contender);
  search::Result general = released::untyped(result);
  const std::optional<Likeness> likeness = name_mistake(
      subject, general, seconds, [&](std::int64_t i) { return snake::input_of(case_at(i)); });
  result.runs = general.runs;
  result.interrupted = general.interrupted;
  return snake::diagnosis_of(likeness);
}

Result exhaust(const Contender& contender, int size, Part shard, const MinimizeOptions& options,
               const Crew& crew) {
  search::Subject subject = wrapped(contender);
  return with_notes(snake::exhaust(subject, size, shard, {crew, kForever, options}), subject);
}

Result replay_corpus(const Contender& contender, const Crew& crew) {
  search::Subject subject = wrapped(contender);
  const search::CaseSource cases = search::listed(snake::inputs_of(corpus_games()));
  return released::result_of(search::check_answers(subject, {cases, cases}, {crew}));
}

}  // namespace snakecheck
