#include "cli/report/picture.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "generators/compass.h"
#include "os/messages.h"

namespace snakecheck::cli {
namespace {

constexpr int kMostRows = 14;
constexpr int kMostColumns = 22;

struct Range {
  int first;
  int last;
};

// Rows or columns, walls included: around the body as far as that keeps the head well inside.
Range crop(const State& state, int Cell::*coordinate, int board_side, int most) {
  if (board_side + 2 <= most) return {0, board_side + 1};
  const auto [least, greatest] = std::ranges::minmax(state.body, {}, coordinate);
  const int head = state.body.front().*coordinate;
  int first = (least.*coordinate + greatest.*coordinate - most + 2) / 2;
  first = std::clamp(first, head + 3 - most, head - 2);
  first = std::clamp(first, 0, board_side + 2 - most);
  return {first, first + most - 1};
}

char symbol(const State& state, int board_side, Cell cell) {
  if (!on_board(cell, board_side)) return '#';
  if (cell == state.body.front()) return ">v<^"[static_cast<int>(state.heading)];
  if (cell == state.body.back()) return 't';
  if (std::ranges::count(state.body, cell) != 0) return 'o';
  return std::ranges::count(state.apples, cell) != 0 ? '*' : '.';
}

}  // namespace

std::string draw(const State& state, int board_side) {
  constexpr std::array<Direction, 4> kDirections{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  const Cell next = moved(state.body.front(), kDirections[static_cast<int>(state.heading)]);
  const Range rows = crop(state, &Cell::row, board_side, kMostRows);
  const Range columns = crop(state, &Cell::column, board_side, kMostColumns);
  const auto label = [&](int place) {
    return place >= 1 && place <= board_side ? std::to_string(place) : "";
  };
  std::string text = "    ";
  const auto end_line = [&] { text.replace(text.find_last_not_of(' ') + 1, text.size(), "\n"); };
  for (int column = columns.first; column <= columns.last; ++column) {
    text += fmt::format("{:>2} ", label(column));
  }
  end_line();
  for (int row = rows.first; row <= rows.last; ++row) {
    text += fmt::format("{:>3} ", label(row));
    for (int column = columns.first; column <= columns.last; ++column) {
      const bool marked = Cell{row, column} == next;
      text += {marked ? '[' : ' ', symbol(state, board_side, {row, column}), marked ? ']' : ' '};
    }
    end_line();
  }
  if (board_side + 2 > kMostRows) text += "    " + tr("(part of {0} by {0})", board_side) + "\n";
  return text;
}

}  // namespace snakecheck::cli
