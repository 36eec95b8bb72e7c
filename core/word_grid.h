// A set of cells of a board up to 8 by 8, in one machine word: a byte for each row.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/case.h"
#include "core/run.h"

namespace snakecheck {

// The same operations as LineGrid.
class WordGrid {
 public:
  static constexpr int kSide = 8;

  explicit WordGrid(int /*board_side*/) {}

  void add(Cell cell) { cells_ |= bit(cell); }

  // Most spans are empty, and the baseline x86-64 has no instruction for std::popcount.
  int count(Span span) const {
    int total = 0;
    for (Word rest = cells_ & mask(span); rest != 0; rest &= rest - 1) ++total;
    return total;
  }

  int take(Span span) {
    const int total = count(span);
    cells_ &= ~mask(span);
    return total;
  }

 private:
  using Word = std::uint64_t;

  static constexpr Word bit(Cell cell) {
    return Word{1} << ((cell.row - 1) * kSide + cell.column - 1);
  }

  // A span is where two bands cross: its places, on every line, and its line, at every place.
  static Word mask(Span span) {
    static constexpr auto kBands = [] {
      const auto band = [](Axis axis, int from, int to) {
        Word cells = 0;
        for (int line = 0; line < kSide; ++line) {
          for (int place = std::min(from, to); place <= std::max(from, to); ++place) {
            cells |= bit(cell_at(axis, line, place));
          }
        }
        return cells;
      };
      std::array<std::array<std::array<Word, kSide>, kSide>, 2> bands{};
      for (const Axis axis : {kAlongRow, kAlongColumn}) {
        for (int from = 0; from < kSide; ++from) {
          for (int to = 0; to < kSide; ++to) bands[axis][from][to] = band(axis, from, to);
        }
      }
      return bands;
    }();
    return kBands[span.axis][span.from][span.to] & kBands[across(span.axis)][span.line][span.line];
  }

  Word cells_ = 0;
};

}  // namespace snakecheck
