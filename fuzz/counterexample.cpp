#include "fuzz/counterexample.h"

#include "search/conclude.h"
#include "snake/input.h"
#include "snake/puzzle.h"

namespace snakecheck::fuzz {

std::optional<search::Counterexample> counterexample_of(const Finding& finding) {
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
  return found ? snake::puzzle_by_oracle()->illustrate(found->judgement) : search::Illustration{};
}

}  // namespace snakecheck::fuzz
