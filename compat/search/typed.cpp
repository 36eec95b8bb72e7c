#include "search/typed.h"

#include "search/conclude.h"
#include "snake/answers.h"
#include "snake/input.h"
#include "snake/puzzle.h"

namespace snakecheck::released {

Judgement judgement_of(const search::Judgement& judgement) {
  if (!judgement.failed()) return {};
  Judgement typed{.verdict = judgement.verdict,
                  .actual = judgement.actual,
                  .detail = judgement.detail,
                  .answer = snake::answer_in(judgement)};
  if (judgement.input.is_set()) typed.expected = snake::true_outcome(judgement.input);
  return typed;
}

Result result_of(const search::Result& result) {
  const search::Evidence& evidence = result.evidence;
  Result typed{.runs = result.runs,
               .notes = result.notes,
               .evidence = {evidence.sanitized_runs, evidence.audited_runs, evidence.remembered,
                            evidence.remembered_fails, evidence.reached},
               .interrupted = result.interrupted};
  if (const std::optional<search::Counterexample>& found = result.counterexample) {
    typed.counterexample = {snake::game_of(found->input()), judgement_of(found->judgement),
                            static_cast<int>(found->original_size), found->found_after,
                            found->proved_smallest};
  }
  for (const search::Observation& seen : result.observations) {
    typed.observations.push_back({snake::game_of(seen.input), judgement_of(seen.judgement)});
  }
  return typed;
}

search::Counterexample untyped(const Counterexample& found) {
  const search::Input input = snake::input_of(found.game);
  search::Judgement judgement = snake::judgement_of(found.judgement, input);
  judgement.input = input;
  search::Counterexample general =
      search::unshrunk(*snake::puzzle_by_oracle(), judgement, found.found_after);
  general.original_size = found.original_size;
  general.proved_smallest = found.proved_smallest;
  return general;
}

search::Result untyped(const Result& result) {
  const Evidence& evidence = result.evidence;
  search::Result general{
      .runs = result.runs,
      .notes = result.notes,
      .evidence = {evidence.sanitized_runs, evidence.audited_runs, evidence.remembered,
                   evidence.remembered_fails, evidence.reached},
      .interrupted = result.interrupted};
  if (result.counterexample) general.counterexample = untyped(*result.counterexample);
  for (const Observation& seen : result.observations) {
    const search::Input input = snake::input_of(seen.game);
    general.observations.push_back({input, snake::judgement_of(seen.judgement, input)});
  }
  return general;
}

search::Options untyped(const SearchOptions& options) {
  return {.workers = options.workers,
          .seconds = options.seconds,
          .minimize = options.minimize,
          .remembered = snake::inputs_of(options.remembered),
          .tests = snake::inputs_of(options.tests)};
}

}  // namespace snakecheck::released
