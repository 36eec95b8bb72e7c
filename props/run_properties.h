// The search behind `props`.
#pragma once

#include <cstdint>
#include <string>

#include "oracle/subject.h"
#include "props/minimize.h"
#include "props/properties.h"

namespace snakecheck {

struct PropertyOptions {
  std::uint64_t seed = 0;
  std::int64_t cases = 20'000;  // For a property of cost 1.
  bool trusted = false;         // The subject can neither crash nor hang.
};

struct PropertyResult : Result {
  std::string_view name{};
  std::string skipped{};        // Why it does not apply to the subject, if so.
  std::string model_failure{};  // The model test has this instead of a counterexample.
  double seconds = 0;

  bool failed() const { return counterexample || !model_failure.empty(); }
};

// The result depends on the seed and the count, not on the jobs or on other properties.
PropertyResult run_property(const Property& property, const Subject& subject,
                            const PropertyOptions& options, const Crew& crew);

}  // namespace snakecheck
