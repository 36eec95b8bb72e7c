// Directions and per-cell tables, for code that lays out games.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/case.h"

namespace snakecheck {

// One cell's worth of movement. The default is the snake's first.
struct Direction {
  int down = 0;
  int right = 1;

  constexpr Direction turned(Side side) const {
    return side == Side::right ? Direction{right, -down} : Direction{-right, down};
  }

  friend constexpr bool operator==(const Direction&, const Direction&) = default;
};

constexpr Cell moved(Cell cell, Direction direction, int cells = 1) {
  return {cell.row + direction.down * cells, cell.column + direction.right * cells};
}

constexpr Side opposite(Side side) { return side == Side::left ? Side::right : Side::left; }

// How many cells lie ahead of `cell` on the board.
constexpr int cells_to_wall(Cell cell, Direction direction, int board_side) {
  const int place = direction.down != 0 ? cell.row : cell.column;
  return direction.down + direction.right > 0 ? board_side - place : place - 1;
}

// Where an unchecked index would put a cell of the wall: at the opposite edge, and in a `flat`
// array a row further on.
constexpr Cell wrapped(Cell cell, int board_side, bool flat) {
  const auto inside = [&](int place) { return (place + board_side - 1) % board_side + 1; };
  const int carry = flat ? (cell.column - inside(cell.column)) / board_side : 0;
  return {inside(cell.row + carry), inside(cell.column)};
}

// A second for each cell of the board and of the wall around it.
class Timetable {
 public:
  static constexpr int kNever = -1;

  explicit Timetable(int board_side) : width_(board_side + 2) {
    std::fill_n(seconds_.begin(), width_ * width_, std::int16_t{kNever});
  }

  // Only the part in use is filled or copied.
  Timetable(const Timetable& other) { *this = other; }
  Timetable& operator=(const Timetable& other) {
    width_ = other.width_;
    if (this != &other) std::copy_n(other.seconds_.begin(), width_ * width_, seconds_.begin());
    return *this;
  }

  int at(Cell cell) const { return seconds_[index(cell)]; }
  void set(Cell cell, int second) { seconds_[index(cell)] = static_cast<std::int16_t>(second); }

 private:
  std::size_t index(Cell cell) const { return cell.row * width_ + cell.column; }

  std::size_t width_;
  // Not on the heap, which is dear under a sanitizer.
  std::array<std::int16_t, (kMaxSide + 2) * (kMaxSide + 2)> seconds_;
};

}  // namespace snakecheck
