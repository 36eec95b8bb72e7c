// The simulator's geometry. Every turn is a right angle, so the head's path is a chain of straight
// runs that lie along rows and along columns by turns.
#pragma once

#include <bit>

#include "core/case.h"
#include "core/outcome.h"

namespace snakecheck {

__extension__ using DoubleWord = unsigned __int128;

constexpr int size_of(std::uint64_t set) { return std::popcount(set); }
constexpr int size_of(DoubleWord set) {
  return size_of(static_cast<std::uint64_t>(set)) + size_of(static_cast<std::uint64_t>(set >> 64));
}

// The direction in which a line extends. Used as an index.
enum Axis : int { kAlongRow = 0, kAlongColumn = 1 };

constexpr Axis across(Axis axis) { return static_cast<Axis>(axis ^ 1); }

// The cells of one line from place `from` to place `to`, both included, in either order.
// Unlike a Cell's coordinates, lines and places count from 0: they are bit numbers.
struct Span {
  Axis axis;
  int line;
  int from;
  int to;
};

constexpr Cell cell_at(Axis axis, int line, int place) {
  return axis == kAlongRow ? Cell{line + 1, place + 1} : Cell{place + 1, line + 1};
}

// Where and when the head sets off in a straight line.
struct Run {
  Axis axis;
  int line;
  int from;   // The head's place on the line when second `start` is over.
  int step;   // +1 to the right or down, -1 to the left or up.
  int start;  // The second of the turn that began the run.

  constexpr int place_after(int cells) const { return from + step * cells; }
  constexpr Cell cell_after(int cells) const { return cell_at(axis, line, place_after(cells)); }
  constexpr Span span(int cells) const { return {axis, line, from, place_after(cells)}; }

  // How many cells ahead `place` lies; negative if it is behind.
  constexpr int distance_to(int place) const { return (place - from) * step; }

  constexpr int cells_to_edge(int board_side) const {
    return step > 0 ? board_side - 1 - from : from;
  }

  constexpr Heading heading() const { return static_cast<Heading>(axis + 1 - step); }

  // The run that follows. A right turn keeps the sign from a row (right to down) and flips it from
  // a column (down to left); a left turn does the opposite.
  constexpr Run after(Turn turn) const {
    // An int and a choice: with a bool, or with arithmetic, Clang is a tenth slower on long games.
    const int keeps_sign = static_cast<int>(turn.side) ^ axis;
    return {across(axis), place_after(turn.time - start), line, keeps_sign != 0 ? step : -step,
            turn.time};
  }
};

inline constexpr Run kFirstRun{.axis = kAlongRow, .line = 0, .from = 0, .step = 1, .start = 0};

}  // namespace snakecheck
