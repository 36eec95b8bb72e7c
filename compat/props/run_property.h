// The search behind `props`.
#pragma once

#include <cstdint>
#include <string>

#include "oracle/subject.h"
#include "props/properties.h"
#include "search/options.h"
#include "search/result.h"

namespace snakecheck {

class Runner;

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

// Why a property does not apply to a subject. Empty if it does.
std::string reason_to_skip(const Property& property, const Runner& runner);

// The result depends on the seed and the count, not on the jobs or on other properties. The
// remembered cases and the tests come first. Agreement with the oracle is also audited in fresh
// processes and run under sanitizers, as in `check`.
PropertyResult run_property(const Property& property, Runner& runner, std::uint64_t seed,
                            std::int64_t cases, const SearchOptions& options);

// The same for compiled-in code.
PropertyResult run_property(const Property& property, const Subject& subject,
                            const PropertyOptions& options, const Workers& workers);

}  // namespace snakecheck
