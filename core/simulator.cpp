#include "core/simulator.h"

#include "core/engine.h"
#include "core/line_grid.h"
#include "core/word_grid.h"

namespace snakecheck {
namespace {

// Calls `play` with the smallest grid type that holds the board.
template <class Play>
auto on_narrowest_grid(const Case& game, Play play) {
  if (game.board_side <= WordGrid::kSide) return play.template operator()<WordGrid>();
  if (game.board_side <= LineGrid<1>::kSide) return play.template operator()<LineGrid<1>>();
  return play.template operator()<LineGrid<2>>();
}

}  // namespace

Outcome simulate(const Case& game) {
  return on_narrowest_grid(game, [&]<class Grid>() { return engine::simulate<Grid>(game); });
}

State state_at(const Case& game, int second) {
  return on_narrowest_grid(game,
                           [&]<class Grid>() { return engine::state_at<Grid>(game, second); });
}

}  // namespace snakecheck
