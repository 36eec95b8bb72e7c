#include "core/simulator.h"

#include "core/engine.h"
#include "core/footprint.h"
#include "core/line_grid.h"
#include "core/word_grid.h"

namespace snakecheck {

// The smallest grid that holds the board is the fastest.
Outcome simulate(const Case& game) {
  if (game.board_side <= WordGrid::kSide) return engine::simulate<WordGrid>(game);
  if (game.board_side <= LineGrid<1>::kSide) return engine::simulate<LineGrid<1>>(game);
  return engine::simulate_longest_first<LineGrid<2>, Footprint<2>>(game);
}

// On the same grids, so that comparing states tests what `simulate` runs.
State state_at(const Case& game, int second) {
  if (game.board_side <= WordGrid::kSide) return engine::state_at<WordGrid>(game, second);
  if (game.board_side <= LineGrid<1>::kSide) return engine::state_at<LineGrid<1>>(game, second);
  return engine::state_at<LineGrid<2>>(game, second);
}

}  // namespace snakecheck
