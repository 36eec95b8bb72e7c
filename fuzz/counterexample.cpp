#include "fuzz/counterexample.h"

#include "explain/explanation.h"
#include "search/conclude.h"
#include "search/token_checker.h"

namespace snakecheck::fuzz {
namespace {

std::optional<search::Input> case_in(const std::string& text, const search::Puzzle& puzzle) {
  try {
    return puzzle.cases->read(text);
  } catch (const search::UnreadableInput&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<search::Counterexample> counterexample_of(const Finding& finding,
                                                        const search::Puzzle& default_puzzle) {
  search::Trial trial{.verdict = finding.verdict,
                      .actual = finding.actual,
                      .detail = finding.detail,
                      .doubt = finding.doubt};
  if (const std::optional<CaseFacts>& facts = finding.facts) {
    trial.input = search::plain_input(finding.input);
    trial.expected = facts->expected;
    return search::Counterexample{.trial = trial,
                                  .size = facts->size,
                                  .original_size = facts->original_size,
                                  .found_after = finding.found_after};
  }
  // The reader's findings might crash the reader here.
  if (finding.target.is_reader()) return std::nullopt;
  const std::optional<search::Input> input = case_in(finding.input, default_puzzle);
  if (!input) return std::nullopt;
  trial.input = *input;
  search::Counterexample found = search::unshrunk(default_puzzle, trial, finding.found_after);
  found.original_size =
      default_puzzle.cases->size_of(case_in(finding.original, default_puzzle).value_or(*input));
  found.proved_smallest = finding.proved_smallest;
  return found;
}

search::Illustration illustration_of(const Finding& finding, const search::Puzzle& default_puzzle) {
  const std::optional<search::Counterexample> found = counterexample_of(finding, default_puzzle);
  if (!found) return {};
  if (!finding.facts) return illustrate(default_puzzle, found->trial);
  if (finding.facts->has_checker || finding.verdict != Verdict::wrong_answer) return {};
  return {.difference = search::TokenChecker().difference(found->input(), found->trial.expected,
                                                          found->trial.actual)};
}

}  // namespace snakecheck::fuzz
