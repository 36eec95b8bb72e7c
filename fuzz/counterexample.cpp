#include "fuzz/counterexample.h"

#include "problem/puzzle.h"
#include "search/conclude.h"
#include "snake/input.h"
#include "snake/puzzle.h"

namespace snakecheck::fuzz {

std::optional<search::Counterexample> counterexample_of(const Finding& finding) {
  if (const std::optional<CaseFacts>& facts = finding.facts) {
    return search::Counterexample{.trial = {.verdict = finding.verdict,
                                            .input = search::plain_input(finding.input),
                                            .expected = facts->expected,
                                            .actual = finding.actual,
                                            .detail = finding.detail},
                                  .size = facts->size,
                                  .original_size = facts->original_size,
                                  .found_after = finding.found_after};
  }
  const std::optional<Case> game = finding.game();
  if (!game) return std::nullopt;
  search::Counterexample found = search::unshrunk(*snake::puzzle_by_oracle(),
                                                  {.verdict = finding.verdict,
                                                   .input = snake::input_of(*game),
                                                   .actual = finding.actual,
                                                   .detail = finding.detail},
                                                  finding.found_after);
  found.original_size = size_of(try_read_case(finding.original).value_or(*game));
  found.proved_smallest = finding.proved_smallest;
  return found;
}

search::Illustration illustration_of(const Finding& finding) {
  const std::optional<search::Counterexample> found = counterexample_of(finding);
  if (found && !finding.facts) return snake::puzzle_by_oracle()->illustrate(found->trial);
  search::Illustration illustration;
  if (found && !finding.facts->has_checker)
    problem::mark_difference(found->trial, {}, illustration);
  return illustration;
}

}  // namespace snakecheck::fuzz
