// The cells that the head has passed. It takes the place of the apples' grid for a snake that
// does not grow: it holds no apple, and remembers what was taken.
#pragma once

#include "core/case.h"
#include "core/lines.h"
#include "core/run.h"

namespace snakecheck {

template <int Words, int WordBits = 64>
class Footprint {
 public:
  explicit Footprint(int board_side) : lines_(board_side) {}

  static int count(Span /*span*/) { return 0; }

  int take(Span span) {
    lines_.fill(span);
    return 0;
  }

  // A span is kept on its own line only, so a cell is looked up on both of its lines.
  bool covers(Cell cell) const {
    return (lines_.bit(kAlongRow, cell.row - 1, cell.column - 1) |
            lines_.bit(kAlongColumn, cell.column - 1, cell.row - 1)) != 0;
  }

 private:
  Lines<Words, WordBits> lines_;
};

}  // namespace snakecheck
