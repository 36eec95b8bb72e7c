#include "search/grade.h"

#include <algorithm>

#include "generators/shrink.h"
#include "oracle/oracle.h"
#include "os/interrupt.h"
#include "search/claims.h"
#include "search/exposure.h"
#include "search/sources.h"

namespace snakecheck {

Grade grade(const std::vector<Case>& tests, const Workers& workers) {
  Grade grade;
  for (const Case& game : tests) grade.reached |= landmarks_of(traits_of(game, oracle::play(game)));
  for (const Fault& fault : faults()) {
    os::throw_if_interrupted();
    workers.progress("grading", &fault - faults().data(), std::ssize(faults()));
    const Subject subject = fault.subject();
    const auto exposes = [&](const Case& game) {
      return agrees_with_oracle(subject, game).failed();
    };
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

}  // namespace snakecheck
