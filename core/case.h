// One input of the puzzle, and the limits that it must keep.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace snakecheck {

inline constexpr int kMinSide = 2;
inline constexpr int kMaxSide = 100;
inline constexpr int kMaxApples = 100;
inline constexpr int kMinTurns = 1;
inline constexpr int kMaxTurns = 100;
inline constexpr int kMaxTime = 10000;

// Rows and columns count from 1, as in the input.
struct Cell {
  int row;
  int column;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

inline constexpr Cell kStart{1, 1};

// Written `L` and `D` in the input.
enum class Side : std::uint8_t { left, right };

// The heading changes after the move of second `time`.
struct Turn {
  int time;
  Side side;

  friend constexpr bool operator==(const Turn&, const Turn&) = default;
};

// Plain lists in the order of the input. Nothing is precomputed.
struct Case {
  int board_side = kMinSide;
  std::vector<Cell> apples;
  std::vector<Turn> turns;

  friend bool operator==(const Case&, const Case&) = default;
};

inline int apple_count(const Case& game) { return static_cast<int>(game.apples.size()); }
inline int turn_count(const Case& game) { return static_cast<int>(game.turns.size()); }

// N + K + L: what a minimized counterexample has least of.
inline int size_of(const Case& game) {
  return game.board_side + apple_count(game) + turn_count(game);
}

constexpr bool on_board(Cell cell, int board_side) {
  return cell.row >= 1 && cell.row <= board_side && cell.column >= 1 && cell.column <= board_side;
}

// Whether the case keeps every limit of the puzzle. The engines require that it does.
bool is_valid(const Case& game);

}  // namespace snakecheck
