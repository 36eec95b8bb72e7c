// Chooses the apples for a route, so that the snake is exactly as long as an ending needs.
//
// The answer is one number, and most wrong states never reach it. A body one cell too short shows
// only when the head bites exactly the tail; one too long, only when the head grazes the tail, that
// is, follows right behind it, and lives.
#pragma once

#include <vector>

#include "common/random.h"
#include "core/case.h"
#include "generators/route.h"

namespace snakecheck {

enum class Finish { wall, bite_tail, bite_body, graze };

// Where on the route the apples lie, as far as the earlier crossings allow.
enum class Placement { early, late, scattered, clustered };

// Eat `count` apples before second `before`, and be alive until then.
struct Diet {
  int before;
  int count;
};

// For `wall`, the one diet with the most apples that the snake survives. Otherwise a diet for each
// crossing where that finish can be arranged, in order of time.
std::vector<Diet> diets_for(const Route& route, Finish finish);

// The apples of a diet, in the order of eating. Fewer, if the snake could not survive them all.
std::vector<Cell> feed(const Route& route, Diet diet, Placement placement, Random& random);

}  // namespace snakecheck
