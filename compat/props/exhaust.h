// The search behind `exhaust`: every enumerated case up to a size, smallest first.
#pragma once

#include "generators/enumerate.h"
#include "props/minimize.h"

namespace snakecheck {

// The shards of one count are disjoint, and together cover every case.
Result exhaust(const Contender& contender, int size, Part shard, const MinimizeOptions& options,
               const Crew& crew);

}  // namespace snakecheck
