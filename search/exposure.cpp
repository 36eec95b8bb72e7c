#include "search/exposure.h"

#include "os/interrupt.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/find.h"
#include "subjects/code_runner.h"

namespace snakecheck {

Found first_failure(const Fault& fault, const std::function<Case(std::int64_t)>& case_at,
                    std::int64_t runs) {
  const Subject subject = fault.subject();
  for (std::int64_t i = 0; i < runs; ++i) {
    os::throw_if_interrupted();
    Case game = case_at(i);
    if (agrees_with_oracle(subject, game).failed()) return {i + 1, std::move(game)};
  }
  return {runs};
}

int minimized_size(const Fault& fault, const Case& failing) {
  CodeRunner runner(fault.subject(), true);
  const SearchOptions options{.minimize = {.any_failure = true, .budget = kProgramBudget}};
  return size_of(minimize(runner, failing, options).counterexample.value().game);
}

std::optional<int> true_minimum(const Fault& fault, int limit, const Workers& workers) {
  CodeRunner runner(fault.subject(), true);
  const Found found =
      find_failure(runner, agrees_with_oracle, {"enumerating", enumerated(limit, {})}, {workers});
  return found.failure ? std::optional(size_of(*found.failure)) : std::nullopt;
}

}  // namespace snakecheck
