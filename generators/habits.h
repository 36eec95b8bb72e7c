// What one case is like. Habits are drawn before the case (swarm testing), so that extremes such as
// "eats in every second" or "never turns right" are common.
#pragma once

#include "common/random.h"
#include "generators/feeding.h"

namespace snakecheck {

// How far a run goes, of the room that it has.
enum class Stride { brief, any, far, full, serpentine };

enum class Order { as_eaten, reversed, sorted, shuffled };

struct Habits {
  int board_side = 2;

  // The walk.
  int turns = 1;  // Turns walked, unless a milestone comes first.
  Stride stride = Stride::any;
  int right_percent = 50;  // How often it turns right when both sides are open.
  int clearance = 0;       // It keeps off cells that it was on this many seconds ago, if it can.
  Cell goal = kStart;      // Where the first two runs lead, unless this is in the first row.
  int loop = 4;            // The perimeter of its loops: an even number.
  int loop_percent = 0;    // How often a loop begins at a turn.
  int extra_legs = 0;      // How many sides of a loop it goes round again, at most.
  bool last_loop = false;  // The walk closes with a loop.
  // If the walk lasts this long, it ends there: the last loop leads back to the cell of this very
  // second, and without one the snake goes straight on.
  int milestone = 0;

  // The apples.
  Finish finish = Finish::wall;  // A route with no crossing for it ends at the wall instead.
  int appetite = 0;              // The most apples eaten, where the finish leaves a choice.
  Placement placement = Placement::early;
  int strays = 0;            // Apples that are never eaten.
  bool strays_near = false;  // They lie beside the route, or mirror it.
  Order order = Order::as_eaten;

  // Turns after the end of the game.
  int late_turns = 0;
  int late_until = 0;  // The last of them comes no earlier than this.
};

// A round number of seconds up to about `most`, where a counter, a ring or a table might wrap.
int draw_milestone(int most, Random& random);

// Habits for a board, each drawn on its own and leaning to its extremes.
Habits draw_habits(int board_side, Random& random);

}  // namespace snakecheck
