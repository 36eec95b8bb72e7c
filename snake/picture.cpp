#include "snake/picture.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generators/compass.h"
#include "oracle/oracle.h"
#include "os/messages.h"

namespace snakecheck::snake {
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

std::string cell_text(Cell cell) { return fmt::format("({},{})", cell.row, cell.column); }

std::string events_between(const State& before, const State& after) {
  std::vector<std::string> events;
  if (after.body.size() > before.body.size()) events.push_back(tr("eats"));
  const int quarters = (static_cast<int>(after.heading) - static_cast<int>(before.heading) + 4) % 4;
  if (quarters != 0) events.push_back(quarters == 1 ? tr("turns right (D)") : tr("turns left (L)"));
  return fmt::format("{}", fmt::join(events, ", "));
}

// "9: hits the wall at (7,4) in second 9, ...".
std::string ending_text(const Outcome& outcome) {
  const char* story =
      outcome.ending == Ending::wall
          ? to_translate(
                "{0}: hits the wall at ({1},{2}) in second {0}, length {3}, apples eaten {4}")
          : to_translate(
                "{0}: hits its body at ({1},{2}) in second {0}, length {3}, apples eaten {4}");
  return tr(story, outcome.end_time, outcome.head.row, outcome.head.column, outcome.length,
            outcome.apples_eaten);
}

}  // namespace

std::string legend() { return tr("> head   o body   t tail   * apple   # wall   [ ] next move"); }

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

std::string timeline_of(const Case& game) {
  const std::array headings{tr("right"), tr("down"), tr("left"), tr("up")};
  std::string text;
  const auto add_row = [&](const auto&... cells) {
    text += fmt::format("{:>6}  {:<10}{:<10}{:>6}  {:<9}{}", cells...);
    text.replace(text.find_last_not_of(' ') + 1, text.size(), "\n");
  };
  add_row(tr("second"), tr("head"), tr("tail"), tr("length"), tr("heading"), "");
  State state = oracle::start(game);
  std::optional<Outcome> outcome;
  for (State before = state; !outcome; outcome = oracle::step(game, state)) {
    add_row(state.second, cell_text(state.body.front()), cell_text(state.body.back()),
            state.body.size(), headings[static_cast<int>(state.heading)],
            events_between(before, state));
    before = state;
  }
  add_row(outcome->end_time, cell_text(outcome->head), "", "", "",
          outcome->ending == Ending::wall ? tr("hits the wall") : tr("hits its body"));
  return text;
}

// Plain numbers, so that the script knows no rules: the head's row and column in each second, the
// fatal move included, and each apple's cell and second of eating (0 for never).
std::string film_of(const Case& game, int second) {
  State state = oracle::start(game);
  std::vector<int> heads{kStart.row, kStart.column};
  std::vector<int> apples;
  std::optional<Outcome> outcome;
  for (std::size_t length = 1; !outcome; length = state.body.size()) {
    outcome = oracle::step(game, state);
    const Cell head = outcome ? outcome->head : state.body.front();
    heads.insert(heads.end(), {head.row, head.column});
    if (state.body.size() > length) {
      apples.insert(apples.end(), {head.row, head.column, state.second});
    }
  }
  for (const Cell apple : state.apples) apples.insert(apples.end(), {apple.row, apple.column, 0});
  const std::string ending = ending_text(*outcome);  // Our own words, with no quotation mark.
  return fmt::format(R"({{"side":{},"start":{},"ending":"{}","heads":[{}],"apples":[{}]}})",
                     game.board_side, second, ending.substr(ending.find(' ') + 1),
                     fmt::join(heads, ","), fmt::join(apples, ","));
}

search::Illustration illustration_of(const Case& game, std::optional<int> claimed) {
  const Outcome outcome = oracle::play(game);
  const bool ends_early = claimed && *claimed >= 1 && *claimed < outcome.end_time;
  const int second = ends_early ? *claimed : outcome.end_time;
  const std::string caption =
      ends_early ? tr("Before second {}, which the snake survives:", second)
                 : tr("Before second {}, which the snake does not survive:", second);
  const std::string board = draw(oracle::state_at(game, second - 1), game.board_side);
  return {.expected = ending_text(outcome),
          .picture = fmt::format("{}\n{}    {}\n", caption, board, legend()),
          .film = film_of(game, second - 1),
          .proof = tr(". No smaller case fails so, of all with their apples\nin reading order and "
                      "no turn after the end")};
}

}  // namespace snakecheck::snake
