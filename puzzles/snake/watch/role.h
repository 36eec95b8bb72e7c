// What a solution's variable holds of the game, and how to read it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/outcome.h"
#include "runner/watch.h"

namespace snakecheck::snake {

// In the order in which a mistake spreads from one to the next.
enum class Part : std::uint8_t { heading, head, tail, clock, body, apples };

// How a solution writes a cell.
struct Coding {
  int base = 0;  // The number of the first row and column.
  bool is_transposed = false;
  int stride = 0;  // If not 0, a cell is one number: row * stride + column.
};

struct Role {
  Part part;
  std::string variable;
  std::string column_variable{};  // If a cell is in two.
  Coding coding{};
  std::string mark{};  // In a table, what these cells hold. Empty for a list of cells.
  bool lacks_head = false;
  std::int64_t clock_lead = 0;
  std::array<std::int64_t, 4> by_heading{};

  bool is_one_cell() const { return part == Part::head || part == Part::tail; }

  // The number in its variable. Nothing if that has none now.
  std::optional<std::int64_t> number_in(const Variables& variables) const;

  // For all but the heading and the clock: in order, and in the game's own coordinates.
  std::optional<std::vector<Cell>> cells_in(const Variables& variables, int board_side) const;
  std::vector<Cell> true_cells(const State& state) const;

  // Nothing if the variable cannot be read so now.
  std::optional<bool> is_right(const Variables& variables, const State& state,
                               int board_side) const;

  // A cell as the solution would write it: "[0][2]" in a table, or else "(0,2)".
  std::string spelling_of(Cell cell) const;

  // What a table holds at a cell.
  const Value* entry_at(const Variables& variables, Cell cell) const;
};

}  // namespace snakecheck::snake
