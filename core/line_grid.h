// A set of cells, each kept twice: in its row's bitset and in its column's.
#pragma once

#include <bit>

#include "core/case.h"
#include "core/lines.h"
#include "core/run.h"

namespace snakecheck {

template <int Words, int WordBits = 64>
class LineGrid {
 public:
  static constexpr int kSide = Lines<Words, WordBits>::kSide;

  explicit LineGrid(int board_side) : lines_(board_side) {}

  void add(Cell cell) { flip(kAlongRow, cell.row - 1, cell.column - 1); }

  int count(Span span) const {
    int total = 0;
    for (int word = 0; word < Words; ++word) total += std::popcount(lines_.within(span, word));
    return total;
  }

  // Removes the cells of the span, and says how many there were.
  int take(Span span) {
    int total = 0;
    for (int word = 0; word < Words; ++word) {
      for (auto rest = lines_.within(span, word); rest != 0; rest &= rest - 1) {
        flip(span.axis, span.line, word * WordBits + std::countr_zero(rest));
        ++total;
      }
    }
    return total;
  }

 private:
  void flip(Axis axis, int line, int place) {
    lines_.flip(axis, line, place);
    lines_.flip(across(axis), place, line);
  }

  Lines<Words, WordBits> lines_;
};

}  // namespace snakecheck
