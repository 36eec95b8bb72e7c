// Measures which lines and branches of a solution some cases run.
#pragma once

#include <optional>

#include "runner/runner.h"
#include "search/coverage.h"
#include "search/sources.h"

namespace snakecheck::search {

// Of as many of the cases as fit in `seconds`. Nothing if the subject cannot be traced.
std::optional<Coverage> coverage_of(Runner& runner, const CaseSource& cases, double seconds,
                                    const Workers& workers);

}  // namespace snakecheck::search
