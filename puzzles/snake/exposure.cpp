#include "puzzles/snake/exposure.h"

#include "oracle/judge.h"
#include "os/interrupt.h"
#include "puzzles/snake/cases.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/input.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/find.h"

namespace snakecheck::snake {

bool exposes(const Case& game, const Fault& fault) {
  return judge_answer(fault.run(game), oracle::play(game)).failed();
}

std::optional<Exposure> first_exposure(const Fault& fault,
                                       const std::function<Case(std::int64_t)>& case_at,
                                       std::int64_t runs) {
  for (std::int64_t i = 0; i < runs; ++i) {
    os::throw_if_interrupted();
    Case game = case_at(i);
    if (exposes(game, fault)) return Exposure{i + 1, std::move(game)};
  }
  return std::nullopt;
}

int shrunk_size(const Fault& fault, const Case& failing) {
  search::SystemUnderTest subject = subject_of(fault);
  const search::Options options{.minimize = {.any_failure = true, .budget = kProgramBudget}};
  const search::Result result = search::minimize(subject, input_of(failing), options);
  return static_cast<int>(result.counterexample.value().size);
}

std::optional<int> smallest_size(const Fault& fault, int limit, const Workers& workers) {
  search::SystemUnderTest subject = subject_of(fault);
  const search::Found found = search::find_failure(
      subject, search::agrees_with_oracle, {"enumerating", enumerated(limit, {})}, {workers});
  return found.failure ? std::optional(size_of(game_of(*found.failure))) : std::nullopt;
}

}  // namespace snakecheck::snake
