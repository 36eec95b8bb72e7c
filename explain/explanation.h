// What is learnt of a subject once its search has ended. This is the last step that runs anything.
#pragma once

#include <optional>

#include "explain/mistakes.h"
#include "explain/repair.h"
#include "search/coverage.h"

namespace snakecheck {

struct Explanation {
  search::Illustration illustration{};
  std::optional<Diagnosis> diagnosis{};
  std::optional<Repair> repair{};      // With --fix.
  std::optional<Coverage> coverage{};  // With --coverage.
  search::Inspection inspection{};
};

// What the puzzle's parts can show of a trial.
search::Illustration illustrate(const search::Puzzle& puzzle, const search::Trial& trial);

// Illustrates the result's counterexample, if it has one, and names its mistake within `seconds`.
Explanation explain(search::SystemUnderTest& subject, search::Result& result, double seconds);

// Adds where the subject's own state goes wrong on the case of a failure. If no variable shows it,
// the state of the mistake that it behaves like takes its place.
void add_inspection(search::SystemUnderTest& subject, const search::Trial& failure, int jobs,
                    Explanation& explanation);

}  // namespace snakecheck
