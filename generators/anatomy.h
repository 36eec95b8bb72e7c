// A case taken apart for the shrinker, and put together again around an edited path.
#pragma once

#include <functional>
#include <vector>

#include "core/case.h"
#include "core/outcome.h"

namespace snakecheck {

// The start, the cell of each played turn, and the cell where the game ends.
using Corners = std::vector<Cell>;

using CellMap = std::function<Cell(Cell)>;

struct Anatomy {
  explicit Anatomy(const Case& game);

  Case game;
  Outcome outcome;
  Corners corners;
  std::vector<int> meals;    // The seconds in which apples are eaten.
  std::vector<Cell> strays;  // The other apples.
  std::vector<Turn> late_turns;

  // Cases that follow `path` on a board of `board_side`, with each likely choice of apples: where
  // `map` takes them, as many eaten as before, or just enough to bite or graze the tail. Legs of
  // the path that are slanted become two, and legs along one line become one.
  std::vector<Case> along(const Corners& path, int board_side, const CellMap& map = {}) const;
};

}  // namespace snakecheck
