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
};

// Illustrates the result's counterexample, if it has one, and names its mistake within `seconds`.
inline Explanation explain(search::Subject& subject, search::Result& result, double seconds) {
  if (!result.counterexample) return {};
  return {.illustration = subject.puzzle().illustrate(result.counterexample->judgement),
          .likeness = name_mistake(subject, result, seconds)};
}

}  // namespace snakecheck
