// Judges in a copy of this process, so that a crash or a hang of compiled-in code is a verdict.
#pragma once

#include <functional>

#include "search/puzzle.h"
#include "search/trial.h"

namespace snakecheck::search {

// The processor time after which compiled-in code counts as hung on a case.
inline double hang_seconds(TimeLimit limit) { return limit == TimeLimit::full ? 3 : 0.2; }

// Throws if `judge` throws HarnessError. Any other exception is the subject's crash.
Trial judge_isolated(const std::function<Trial()>& judge, const Puzzle& puzzle, const Input& input,
                     double seconds);

// A claim calls this before it runs another case than the one that it was given, so that a crash is
// pinned to the right one. It does nothing outside such a copy.
void announce_case(const std::function<std::string()>& text);

}  // namespace snakecheck::search
