// Where the head would go if the snake had no body: the turns alone decide it.
#pragma once

#include <vector>

#include "core/case.h"
#include "generators/compass.h"

namespace snakecheck {

class Route {
 public:
  explicit Route(const Case& game);

  // The second in which the head leaves the board.
  int wall_time() const { return static_cast<int>(cells_.size()) - 1; }

  // The head's cell when `second` is over, from 0 to `wall_time()`.
  Cell at(int second) const { return cells_[second]; }

  // How many seconds earlier the head was last on the cell that it enters in `second`, or 0 on its
  // first visit. The snake bites itself there if it is at least that long.
  int gap(int second) const { return gaps_[second]; }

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
