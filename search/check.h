// Whether a subject answers as the oracle does. `check`, `exhaust`, `minimize` and the first
// property differ only in their cases.
#pragma once

#include <string>
#include <vector>

#include "search/search_options.h"
#include "search/search_result.h"
#include "search/sources.h"
#include "search/system_under_test.h"

namespace snakecheck::search {

struct CasePlan {
  CaseSource plain;
  CaseSource sanitized{};                     // Those to run under sanitizers too.
  Start start = Start::in_place;              // The quickest that may be used.
  bool has_fixed_cases = true;                // Whether those of the puzzle are run first.
  std::optional<std::uint64_t> large_seed{};  // With it, large and costly cases are run too.
};

// Where a search for a wrong answer or undefined behaviour stopped.
struct SearchEnd {
  Found found;
  Build build = Build::plain;  // The one that has the failure.
  Evidence evidence{};
  std::vector<std::string> notes{};
};

// The steps of docs/check.md, up to the first failure.
SearchEnd look_for_failure(SystemUnderTest& subject, const CasePlan& cases, const Options& options);

// That, and its conclusion.
Result check_answers(SystemUnderTest& subject, const CasePlan& cases, const Options& options);

// How many of `runs` cases are also run under sanitizers, which is several times slower.
std::int64_t sanitized_share(std::int64_t runs);

// The first `runs` cases that the puzzle draws.
Result check(SystemUnderTest& subject, std::uint64_t seed, std::int64_t runs,
             const Options& options);

// One given case, in a fresh process. There is no counterexample if it passes. Debug prints do not
// lead the shrinker away: it goes by the answer after them, or leaves the case as it is.
Result minimize(SystemUnderTest& subject, const Input& input, const Options& options);

}  // namespace snakecheck::search
