#include "search/trial.h"

#include "runner/excerpt.h"
#include "search/puzzle.h"

namespace snakecheck::search {
namespace {

constexpr std::size_t kMostKeptOutput = 1 << 19;  // Of each end.

Trial held_against(const Answer& answer, const Checker& checker, const Input& input,
                   const RunResult& run) {
  if (answer.kind == Answer::Kind::invalid) return {.skipped = Skip::invalid};
  Trial trial = judge_trouble(input, run);
  if (!trial.failed()) {
    if (answer.kind == Answer::Kind::unknown)
      return {.skipped = Skip::too_much, .usage = run.usage};
    std::optional<Objection> objection = checker.objection(input, run, answer.text);
    if (!objection) return trial;
    trial = {.verdict = objection->verdict,
             .input = input,
             .actual = objection->actual.value_or(abridged(run.output, kMostKeptOutput)),
             .cause = std::move(objection->cause),
             .detail = std::move(objection->detail),
             .origin = run.origin,
             .usage = run.usage};
  }
  trial.expected = without_final_blanks(answer.text);
  return trial;
}

}  // namespace

Trial run_trial(const Puzzle& puzzle, Runner& runner, const Input& input, Mode mode) {
  if (runner.kind() != Runner::Kind::program && puzzle.built_in.run_trial) {
    return puzzle.built_in.run_trial(runner, input, mode);
  }
  return judge_run(puzzle, input, runner.run({input.text()}, mode));
}

Trial judge_run(const Puzzle& puzzle, const Input& input, const RunResult& run) {
  Trial trial = held_against(puzzle.reference->answer(input), *puzzle.checker, input, run);
  if (!trial.failed()) return trial;
  const Legality legality = puzzle.legality_of(input);
  if (legality == Legality::invalid) return {.skipped = Skip::invalid};
  // Only a fresh run can become a verdict.
  if (run.origin.start == Start::fresh) {
    trial = held_against(puzzle.reference->confirmed_answer(input), *puzzle.checker, input, run);
  }
  trial.legality = legality;
  return trial;
}

Trial judge_trouble(const Input& input, const RunResult& run) {
  if (run.trouble == Verdict::pass) return {.usage = run.usage};
  return {.verdict = run.trouble,
          .input = input,
          .actual = abridged(run.output),
          .cause = run.cause,
          .detail = run.detail,
          .origin = run.origin,
          .usage = run.usage};
}

}  // namespace snakecheck::search
