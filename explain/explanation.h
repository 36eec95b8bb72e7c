// What is learnt of a subject once its search has ended. This is the last step that runs anything.
#pragma once

#include <optional>

#include "explain/mistakes.h"
#include "explain/repair.h"
#include "search/coverage.h"

namespace snakecheck {

struct Explanation {
  search::Illustration illustration{};
  std::optional<Likeness> likeness{};
  std::optional<Repair> repair{};      // With --fix.
  std::optional<Coverage> coverage{};  // With --coverage.
  search::Inspection inspection{};
};

// Illustrates the result's counterexample, if it has one, and names its mistake within `seconds`.
inline Explanation explain(search::SystemUnderTest& subject, search::Result& result,
                           double seconds) {
  if (!result.counterexample) return {};
  return {.illustration = subject.puzzle().illustrate(result.counterexample->trial),
          .likeness = name_mistake(subject, result, seconds)};
}

// Adds where the subject's own state goes wrong on the case of a failure. If no variable shows it,
// the state of the mistake that it behaves like takes its place.
void add_inspection(search::SystemUnderTest& subject, const search::Trial& failure, int jobs,
                    Explanation& explanation);

}  // namespace snakecheck
