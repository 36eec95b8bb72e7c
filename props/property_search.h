// The search behind `props`.
#pragma once

#include <cstdint>
#include <string>

#include "props/properties.h"
#include "props/rapid.h"
#include "search/search_options.h"
#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck {

struct PropertyRun {
  std::string_view name;
  search::Result result{};
  std::string skipped{};        // Why it does not apply to the subject, if so.
  std::string model_failure{};  // The model test has this instead of a counterexample.
  double seconds = 0;

  bool failed() const { return result.counterexample || !model_failure.empty(); }
};

// Why a property does not apply to a subject. Empty if it does.
std::string why_skipped(const Property& property, const Runner& runner);

// What the one property without a claim runs.
using GridModel = std::string (*)(std::uint64_t seed, int count);

// The result depends on the seed and the count, not on the jobs or on other properties. The
// remembered cases, the tests and the suite come first. Agreement with the oracle is also audited
// in fresh processes and run under sanitizers, as in `check`.
PropertyRun search_property(const Property& property, search::SystemUnderTest& subject,
                            std::uint64_t seed, std::int64_t cases, search::Options options,
                            GridModel model = check_grid_model);

}  // namespace snakecheck
