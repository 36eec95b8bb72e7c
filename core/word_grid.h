// A set of cells of a small board, in one integer, row after row.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/run.h"

namespace snakecheck {

// The same operations as LineGrid. It also keeps the cells that the head has passed, which hold the
// body, so that a run that meets none of them needs no look at the trail.
template <class Word, int Side>
class BasicWordGrid {
 public:
  static constexpr int kSide = Side;

  explicit BasicWordGrid(int /*board_side*/) {}

  void add(Cell cell) { cells_ |= kCells[cell.row][cell.column]; }

  int count(Span span) const { return size_of(cells_ & mask(span)); }

  int take(Span span) {
    const int total = count(span);
    cells_ &= ~mask(span);
    passed_ |= mask(span);
    return total;
  }

  // Beyond the cell that the run starts on.
  bool meets_passed(Span span) const {
    const Word met = passed_ & mask(span);
    return (met & (met - 1)) != 0;
  }

 protected:
  void add_all(Word cells) { cells_ |= cells; }

 private:
  static constexpr auto kCells = [] {
    std::array<std::array<Word, 16>, Side + 1> bits{};
    for (int i = 0; i < Side * Side; ++i) bits[i / Side + 1][i % Side + 1] = Word{1} << i;
    return bits;
  }();

  // For each axis, the cells of all lines that lie before a place.
  static constexpr auto kBefore = [] {
    std::array<std::array<Word, Side + 1>, 2> bands{};
    for (int i = 0; i < Side * Side; ++i) {
      for (int place = i % Side + 1; place <= Side; ++place)
        bands[kAlongRow][place] |= Word{1} << i;
      for (int place = i / Side + 1; place <= Side; ++place)
        bands[kAlongColumn][place] |= Word{1} << i;
    }
    return bands;
  }();

  static constexpr auto kBands = [] {
    std::array<std::array<std::array<Word, 16>, 16>, 2> bands{};
    for (const Axis axis : {kAlongRow, kAlongColumn}) {
      for (int from = 0; from < Side; ++from) {
        for (int to = 0; to < Side; ++to) {
          bands[axis][from][to] =
              kBefore[axis][std::max(from, to) + 1] ^ kBefore[axis][std::min(from, to)];
        }
      }
    }
    return bands;
  }();

  // A span is where two bands cross: its places, on every line, and its line, at every place.
  static Word mask(Span span) {
    return kBands[span.axis][span.from][span.to] & kBands[across(span.axis)][span.line][span.line];
  }

  Word cells_ = 0;
  Word passed_ = 0;
};

using WordGrid = BasicWordGrid<std::uint64_t, 8>;
using DoubleWordGrid = BasicWordGrid<DoubleWord, 11>;

}  // namespace snakecheck
