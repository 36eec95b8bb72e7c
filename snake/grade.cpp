#include "snake/grade.h"

#include <algorithm>

#include "generators/shrink.h"
#include "oracle/oracle.h"
#include "os/interrupt.h"
#include "snake/cases.h"
#include "snake/exposure.h"

namespace snakecheck {

Grade grade(const std::vector<Case>& tests, const Workers& workers) {
  Grade grade;
  for (const Case& game : tests) grade.reached |= landmarks_of(traits_of(game, oracle::play(game)));
  for (const Fault& fault : faults()) {
    os::throw_if_interrupted();
    workers.progress("grading", &fault - faults().data(), std::ssize(faults()));
    const auto exposes = [&](const Case& game) { return snake::exposes(game, fault); };
    if (std::ranges::any_of(tests, exposes)) continue;
    const auto case_at = [](std::int64_t i) { return snake::case_number(0, i); };
    Shrinker shrinker(snake::first_exposure(fault, case_at, 100'000).value().game, exposes);
    shrinker.descend(3000);
    shrinker.start_over(2000);
    grade.holes.push_back({&fault, shrinker.best()});
  }
  return grade;
}

}  // namespace snakecheck
