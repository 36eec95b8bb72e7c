// Where the head would go if the snake had no body: the turns alone decide it.
#pragma once

#include <limits>
#include <vector>

#include "core/case.h"
#include "generators/compass.h"

namespace snakecheck {

class Route {
 public:
  // Follows the head no further than second `horizon`.
  explicit Route(const Case& game, int horizon = std::numeric_limits<int>::max());

  // The second in which the head leaves the board, or else the horizon.
  int wall_time() const { return static_cast<int>(cells_.size()) - 1; }

  // The head's cell when `second` is over, from 0 to `wall_time()`.
  Cell at(int second) const { return cells_[second]; }

  // How many seconds earlier the head was last on the cell that it enters in `second`, or 0 on its
  // first visit. The snake bites itself there if it is at least that long.
  int gap(int second) const { return gaps_[second]; }

  // The second in which the head first enters `cell`, a cell of the board, or Timetable::kNever.
  int first_visit(Cell cell) const;

  // Whether the head is on `cell`, a cell of the board, in any second before `second`.
  bool visits_before(Cell cell, int second) const;

  // The seconds before `second` in which the head enters a new cell, where it could eat.
  std::vector<int> fresh_seconds(int second) const;

 private:
  std::vector<Cell> cells_;
  std::vector<int> gaps_;
  Timetable last_visit_;
};

}  // namespace snakecheck
