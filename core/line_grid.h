// A set of cells kept twice, as a bitset for each row and one for each column, so that any straight
// span is one mask.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/case.h"
#include "core/run.h"

namespace snakecheck {

// A line is `Words` words of `WordBits` bits. The simulator uses whole words; the harness also runs
// it on words of a few bits, so that the smallest boards cross word boundaries.
template <int Words, int WordBits = 64>
class LineGrid {
 public:
  static constexpr int kSide = std::min(Words * WordBits, kMaxSide);

  // Empty. Lines beyond the board are never read, so they are not cleared.
  explicit LineGrid(int board_side) { std::fill_n(lines_.begin(), board_side, LinePair{}); }

  void add(Cell cell) {
    flip(kAlongRow, cell.row - 1, cell.column - 1);
    flip(kAlongColumn, cell.column - 1, cell.row - 1);
  }

  int count(Span span) const {
    int total = 0;
    for (int word = 0; word < Words; ++word) total += std::popcount(within(span, word));
    return total;
  }

  // Removes the cells of the span, and says how many there were.
  int take(Span span) {
    int total = 0;
    for (int word = 0; word < Words; ++word) {
      for (Word rest = within(span, word); rest != 0; rest &= rest - 1) {
        const int place = word * WordBits + std::countr_zero(rest);
        flip(span.axis, span.line, place);
        flip(across(span.axis), place, span.line);
        ++total;
      }
    }
    return total;
  }

 private:
  using Word = std::uint64_t;
  using Line = std::array<Word, Words>;
  using LinePair = std::array<Line, 2>;  // Row i and column i, by Axis.

  // kBefore[p] has the bits of all places before p.
  static constexpr std::array<Line, kSide + 1> kBefore = [] {
    std::array<Line, kSide + 1> masks{};
    for (int place = 0; place < kSide; ++place) {
      masks[place + 1] = masks[place];
      masks[place + 1][place / WordBits] |= Word{1} << (place % WordBits);
    }
    return masks;
  }();

  Word within(Span span, int word) const {
    const Word mask = kBefore[std::max(span.from, span.to) + 1][word] ^
                      kBefore[std::min(span.from, span.to)][word];
    return lines_[span.line][span.axis][word] & mask;
  }

  void flip(Axis axis, int line, unsigned place) {
    lines_[line][axis][Words == 1 ? 0 : place / WordBits] ^= Word{1} << (place % WordBits);
  }

  std::array<LinePair, kSide> lines_;
};

}  // namespace snakecheck
