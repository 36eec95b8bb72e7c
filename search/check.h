// Whether a subject answers as the oracle does. `check`, `exhaust`, `minimize` and the first
// property differ only in their cases.
#pragma once

#include "search/options.h"
#include "search/result.h"
#include "search/sources.h"
#include "subjects/runner.h"

namespace snakecheck {

// Where a search for a wrong answer or undefined behaviour stopped.
struct Suspicion {
  Found found;
  Build build = Build::plain;  // The one that has the failure.
  Evidence evidence{};
  std::vector<std::string> notes{};
};

// Tries the remembered cases, the user's tests and then `cases`. If all pass, it audits a sample in
// fresh processes, and then runs the first two kinds and `sanitized` under sanitizers.
Suspicion look_for_failure(Runner& runner, const CaseSource& cases, const CaseSource& sanitized,
                           const SearchOptions& options);

// That, and its conclusion.
Result check_answers(Runner& runner, const CaseSource& cases, const CaseSource& sanitized,
                     const SearchOptions& options);

// How many of `runs` cases are also run under sanitizers, which is several times slower.
std::int64_t sanitized_share(std::int64_t runs);

// How long a check with no count of its own may search, so that a slow solution gets a verdict too.
inline constexpr double kDefaultSeconds = 60;

// The first `runs` of `search_case`.
Result check(Runner& runner, std::uint64_t seed, std::int64_t runs, const SearchOptions& options);

Result exhaust(Runner& runner, int size, Part shard, const SearchOptions& options);

// One given case, in a fresh process. There is no counterexample if it passes. Debug prints do not
// lead the shrinker away: it goes by the answer after them, or leaves the case as it is.
Result minimize(Runner& runner, const Case& game, const SearchOptions& options);

}  // namespace snakecheck
