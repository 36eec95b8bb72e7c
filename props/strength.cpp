#include "props/strength.h"

#include <algorithm>

#include "generators/shrink.h"
#include "oracle/judge.h"
#include "oracle/oracle.h"
#include "os/interrupt.h"
#include "props/check.h"
#include "props/exhaust.h"

namespace snakecheck {

Grade grade(const std::vector<Case>& tests, const Crew& crew) {
  Grade grade;
  for (const Case& game : tests) grade.reached |= landmarks_of(traits_of(game, oracle::play(game)));
  for (const Fault& fault : faults()) {
    os::throw_if_interrupted();
    crew.progress("grading", &fault - faults().data(), std::ssize(faults()));
    const Trial trial = against_oracle(fault.subject());
    const auto exposes = [&](const Case& game) { return trial(game).failed(); };
    if (std::ranges::any_of(tests, exposes)) continue;
    const Found found = first_failure(
        fault, [](std::int64_t i) { return search_case(0, i); }, 100'000);
    Shrinker shrinker(found.failure.value(), exposes);
    shrinker.descend(3000);
    shrinker.start_over(2000);
    grade.holes.push_back({&fault, shrinker.best()});
  }
  return grade;
}

Found first_failure(const Fault& fault, const std::function<Case(std::int64_t)>& case_at,
                    std::int64_t runs) {
  const Trial trial = against_oracle(fault.subject());
  for (std::int64_t i = 0; i < runs; ++i) {
    os::throw_if_interrupted();
    if (Case game = case_at(i); trial(game).failed()) return {i + 1, std::move(game)};
  }
  return {runs};
}

int minimized_size(const Fault& fault, const Case& failing) {
  const MinimizeOptions options{.any_failure = true, .budget = kProgramBudget};
  return size_of(minimize(contender_of(fault), failing, options, {}).counterexample.value().game);
}

std::optional<int> true_minimum(const Fault& fault, int limit, const Crew& crew) {
  const Result result = exhaust(contender_of(fault), limit, {}, {.seconds = 0}, crew);
  if (!result.counterexample) return std::nullopt;
  return result.counterexample->original_size;
}

}  // namespace snakecheck
