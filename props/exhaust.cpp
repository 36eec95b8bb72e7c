#include "props/exhaust.h"

#include <string>

namespace snakecheck {
namespace {

// Each shape is cut into this many units, to keep every core busy.
constexpr int kSlices = 16;

Found search(const Contender& contender, int size, Part shard, const Crew& crew) {
  Found found;
  for (const Shape shape : shapes_up_to(size)) {
    // Shapes with few apples have few parts that hold anything, so the shards take turns at them.
    const int own = (shard.index + shape.board_side + shape.turns) % shard.count;
    const auto cases_of = [&](std::int64_t slice, const Visitor& visit) {
      enumerate(shape, {static_cast<int>(slice) * shard.count + own, kSlices * shard.count}, visit);
    };
    const std::string stage =
        "size " + std::to_string(shape.size()) + " of " + std::to_string(size);
    const Crew reporting{crew.jobs, [&](std::string_view, std::int64_t done, std::int64_t) {
                           crew.progress(stage, found.runs + done, 0);
                         }};
    const Swept swept = sweep({.stage = stage,
                               .units = kSlices,
                               .cases_of = cases_of,
                               .trial = contender.bare ? contender.bare : contender.quick,
                               .forked = static_cast<bool>(contender.bare)},
                              reporting);
    if (!swept.failure) {
      found.runs += swept.runs;
      continue;
    }
    // Counted afresh, since what the other workers did meanwhile varies.
    for (std::int64_t slice = 0; slice < swept.failure->unit; ++slice) {
      cases_of(slice, [&](const Case&) { return ++found.runs > 0; });
    }
    return {found.runs + swept.failure->offset + 1, swept.failure->game};
  }
  return found;
}

}  // namespace

Result exhaust(const Contender& contender, int size, Part shard, const MinimizeOptions& options,
               const Crew& crew) {
  return investigate(
      contender, [&](const Contender& tried) { return search(tried, size, shard, crew); }, options,
      crew);
}

}  // namespace snakecheck
