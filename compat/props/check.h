// The search behind `check`.
#pragma once

#include <cstdint>
#include <optional>

#include "props/diagnose.h"
#include "props/minimize.h"

namespace snakecheck {

// Case number `index` of the search: the suite, then the smallest cases by enumeration, then swarm
// cases of the seed.
Case search_case(std::uint64_t seed, std::int64_t index);

struct CheckOptions {
  std::uint64_t seed = 0;
  std::int64_t runs = 2500;
  double seconds = kForever;  // For the search, not the shrinking.
  MinimizeOptions minimize{.any_failure = true};
};

struct CheckResult : Result {
  std::int64_t sanitized_runs = 0;  // Cases that passed under sanitizers too.
  std::optional<Diagnosis> diagnosis{};
};

// Undefined behaviour is looked for only if every answer is right.
CheckResult check(const Contender& contender, const CheckOptions& options, const Crew& crew);

// `minimize`, with the same care for undefined behaviour.
CheckResult check_one(const Contender& contender, const Case& game, const MinimizeOptions& options,
                      const Crew& crew);

}  // namespace snakecheck
