// The cases of Snake's searches.
#pragma once

#include <cstdint>

#include "core/case.h"
#include "generators/enumerate.h"
#include "search/search_options.h"
#include "search/search_result.h"
#include "search/sources.h"
#include "search/system_under_test.h"

namespace snakecheck::snake {

// Case number `index` of `check`: the suite, then the smallest cases by enumeration, then swarm
// cases of the seed.
Case case_number(std::uint64_t seed, std::int64_t index);

// Every enumerated case up to a size, smallest first. The shards of one count are disjoint, and
// together cover every case.
search::CaseSource enumerated(int size, Part shard);

// A check of all those.
search::Result exhaust(search::SystemUnderTest& subject, int size, Part shard,
                       const search::Options& options);

}  // namespace snakecheck::snake
