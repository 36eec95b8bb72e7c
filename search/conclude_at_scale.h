// The conclusion for a case that breaks a limit by its size. Edits cannot make such a case small.
// What helps is to know how the cost grows.
#pragma once

#include "search/search_options.h"
#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck::search {

// It needs cases that can be scaled.
bool breaks_a_limit_by_size(const Cases& cases, const Found& found);

Result conclude_at_scale(SystemUnderTest& subject, Found found, const Options& options);

}  // namespace snakecheck::search
