#include "search/trial.h"

#include "os/messages.h"
#include "runner/excerpt.h"
#include "search/puzzle.h"
#include "search/puzzle_error.h"

namespace snakecheck::search {
namespace {

Trial held_against(const Answer& answer, const Puzzle& puzzle, const Input& input,
                   const RunResult& run) {
  if (answer.kind == Answer::Kind::invalid) return {.skipped = Skip::invalid};
  Trial trial = judge_trouble(input, run);
  if (!trial.failed()) {
    if (answer.kind == Answer::Kind::unknown)
      return {.skipped = Skip::too_much, .usage = run.usage};
    if (answer.kind == Answer::Kind::disputed)
      return {.skipped = Skip::disputed, .usage = run.usage};
    std::optional<Objection> objection;
    try {
      objection = puzzle.checker->objection(input, run, answer.text);
    } catch (const PuzzleError&) {
      if (!puzzle.may_be_loose(input)) throw;
      return {.skipped = Skip::invalid};
    }
    if (!objection) {
      trial.has_empty_answer = answer.kind == Answer::Kind::known && trimmed(answer.text).empty();
      return trial;
    }
    trial = {.verdict = objection->verdict,
             .input = input,
             .actual = objection->actual.value_or(without_final_blanks(run.output)),
             .cause = std::move(objection->cause),
             .detail = std::move(objection->detail),
             .origin = run.origin,
             .usage = run.usage,
             .doubt = answer.doubt};
  }
  // It has not printed too much if the right answer is as long.
  if (run.is_out_of_time && run.output.size() <= 2 * answer.text.size())
    trial.verdict = Verdict::timeout;
  trial.expected = without_final_blanks(answer.text);
  if (answer.kind == Answer::Kind::unknown && trial.doubt.empty()) trial.doubt = answer.doubt;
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
  Trial trial = held_against(puzzle.reference->answer(input), puzzle, input, run);
  if (!trial.failed()) return trial;
  if (run.trouble == Verdict::pass) puzzle.reference->prepare_to_confirm();
  trial = with_legality(puzzle, std::move(trial));
  // Only a fresh run can become a verdict, and only a wrong output depends on the answer.
  if (!trial.failed() || run.origin.start != Start::fresh || run.trouble != Verdict::pass)
    return trial;
  Trial confirmed = held_against(puzzle.reference->confirmed_answer(input), puzzle, input, run);
  confirmed.legality = trial.legality;
  if (!trial.doubt.empty()) confirmed.doubt = trial.doubt;
  return confirmed;
}

Trial with_legality(const Puzzle& puzzle, Trial failure) {
  failure.legality = puzzle.legality_of(failure.input);
  if (failure.legality == Legality::invalid) return {.skipped = Skip::invalid};
  if (failure.legality == Legality::unlikely) {
    failure.doubt =
        tr("The generator would almost never write this input by itself. If it is legal, "
           "--validator or --format would confirm the failure.");
  } else if (failure.legality == Legality::guessed) {
    failure.doubt =
        tr("This input comes of a format that was guessed from the tests. If that is "
           "right, give it with --format to confirm the failure.");
  }
  return failure;
}

Trial judge_trouble(const Input& input, const RunResult& run) {
  if (run.trouble == Verdict::pass) return {.usage = run.usage};
  return {.verdict = run.trouble,
          .input = input,
          .actual = abridged(run.output),
          .cause = run.cause,
          .detail = run.detail,
          .origin = run.origin,
          .usage = run.usage,
          .doubt = run.doubt};
}

}  // namespace snakecheck::search
