#include "puzzles/snake/code_runner.h"

#include "core/text.h"
#include "oracle/judge.h"
#include "puzzles/snake/answers.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/puzzle.h"

namespace snakecheck::snake {

CodeRunner::CodeRunner(Subject subject, Kind kind)
    : Runner(subject.name, kind, {}), subject_(std::move(subject)) {}

RunResult CodeRunner::run(const Request& request, Mode /*mode*/) {
  const Response response = subject_.run(read_case(request.input));
  if (response.trouble == Verdict::pass) return {.output = std::to_string(response.answer) + "\n"};
  return {.trouble = response.trouble, .detail = response.detail, .output = response.output};
}

search::Trial CodeRunner::run_trial(const Reference& reference, const search::Input& input,
                                    Mode mode) const {
  const Case& game = game_of(input);
  if (!subject_.state_at) {
    const Response response = subject_.run(game);
    const bool passes = response.trouble == Verdict::pass &&
                        response.answer == reference.audited_outcome(input).end_time;
    if (passes) return {};
    return trial_of(judge_answer(response, reference.confirmed_outcome(input)), input);
  }
  // A search can afford only a sample of the states. Fresh runs and the shrinker's get all.
  const bool is_bulk = mode.start != Start::fresh && mode.time_limit == TimeLimit::full;
  Judgement judgement = compare_with_variants(subject_, game);
  if (!judgement.failed() && !is_bulk) judgement = agrees_in_every_second(subject_, game);
  return trial_of(judgement, input);
}

search::SystemUnderTest subject_of(const Subject& simulator, Runner::Kind kind) {
  return {is_bitset_simulator(simulator) ? puzzle_by_oracle() : screened_puzzle(),
          std::make_shared<CodeRunner>(simulator, kind)};
}

search::SystemUnderTest subject_of(const Fault& fault) {
  return {puzzle_by_oracle(),
          std::make_shared<CodeRunner>(fault.subject(), Runner::Kind::harmless)};
}

}  // namespace snakecheck::snake
