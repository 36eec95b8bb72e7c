// The search behind `props`.
#pragma once

#include <cstdint>
#include <string>

#include "search/property.h"
#include "search/search_options.h"
#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck {

struct PropertyRun {
  std::string name;
  search::Result result{};
  std::string skipped{};        // Why it does not apply to the subject, if so.
  std::string model_failure{};  // The model test has this instead of a counterexample.
  double seconds = 0;

  bool failed() const { return result.counterexample || !model_failure.empty(); }
};

// The result depends on the seed and the count, not on the jobs or on other properties. The
// remembered cases, the tests and the suite come first. Agreement with the oracle is also audited
// in fresh processes and run under sanitizers, as in `check`. Throws PuzzleError if a property of
// the puzzle's own programs fails.
PropertyRun search_property(const search::Property& property, search::SystemUnderTest& subject,
                            std::uint64_t seed, std::int64_t cases, search::Options options);

}  // namespace snakecheck
