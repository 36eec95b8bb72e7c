#include "puzzles/programs/time_limit.h"

#include <cmath>
#include <list>
#include <utility>

#include "os/messages.h"
#include "puzzles/programs/tool.h"
#include "search/puzzle_error.h"

namespace snakecheck::programs {

void derive_time_limit(Definition& definition) {
  if (!definition.derived_limit) return;
  const DerivedLimit rule = *std::exchange(definition.derived_limit, std::nullopt);
  if (definition.references.empty() || definition.tests.empty()) {
    definition.limits.seconds = Definition{}.limits.seconds;
    definition.limits.is_guessed = true;
    return;
  }
  std::list<Tool> references;
  for (const Source& source : definition.references) {
    references.emplace_back(
        Tool::Setup{.job = "oracle", .source = source, .task = {.limits = kToolLimits}});
  }
  double slowest = 0;
  for (const Tool& reference : references) {
    try {
      for (const search::TestFile& test : definition.tests) {
        const RunResult run = reference.run({os::read_file(test.input)}, {.start = Start::fresh});
        slowest = std::max(slowest, run.usage.processor_seconds);
      }
    } catch (const search::PuzzleError&) {  // Only the oracle has to build here.
      if (&reference == &references.front()) throw;
    }
  }
  definition.limits.seconds =
      std::max(1.0, std::ceil(slowest * rule.multiplier / rule.resolution)) * rule.resolution;
  definition.notes.push_back(
      tr("The package states no time limit. By its accepted solutions, it is {:g} s here.",
         definition.limits.seconds));
}

}  // namespace snakecheck::programs
