#include "puzzles/snake/picture.h"

#include <algorithm>
#include <array>
#include <climits>
#include <functional>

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

// The column numbers, and then each row with its number. A cell's field is three characters wide.
std::vector<std::string> board_rows(const State& state, int board_side, int most_columns,
                                    const std::function<std::string(Cell)>& field_of) {
  const Range rows = crop(state, &Cell::row, board_side, kMostRows);
  const Range columns = crop(state, &Cell::column, board_side, most_columns);
  const auto label = [&](int place) {
    return place >= 1 && place <= board_side ? std::to_string(place) : "";
  };
  std::vector<std::string> lines{"    "};
  for (int column = columns.first; column <= columns.last; ++column) {
    lines.back() += fmt::format("{:>2} ", label(column));
  }
  for (int row = rows.first; row <= rows.last; ++row) {
    lines.push_back(fmt::format("{:>3} ", label(row)));
    for (int column = columns.first; column <= columns.last; ++column)
      lines.back() += field_of({row, column});
  }
  return lines;
}

std::string trimmed_line(const std::string& line) {
  return line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
}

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

std::string story_of(const Outcome& outcome) {
  const std::string ending = ending_text(outcome);
  return ending.substr(ending.find(' ') + 1);
}

std::string cell_text(Cell cell) { return fmt::format("({},{})", cell.row, cell.column); }

std::string legend() { return tr("> head   o body   t tail   * apple   # wall   [ ] next move"); }

std::string draw(const State& state, int board_side) {
  constexpr std::array<Direction, 4> kDirections{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  const Cell next = moved(state.body.front(), kDirections[static_cast<int>(state.heading)]);
  std::string text;
  const auto field_of = [&](Cell cell) {
    return std::string{cell == next ? '[' : ' ', symbol(state, board_side, cell),
                       cell == next ? ']' : ' '};
  };
  for (const std::string& row : board_rows(state, board_side, kMostColumns, field_of))
    text += trimmed_line(row);
  if (board_side + 2 > kMostRows) text += "    " + tr("(part of {0} by {0})", board_side) + "\n";
  return text;
}

std::optional<int> first_difference(const Case& game, const OwnSnake& own) {
  // A solution may keep its head apart from its body, or know nothing but its head.
  const auto differs = [&](std::size_t skipped, std::size_t most) {
    State state = oracle::start(game);
    do {
      if (!own.contains(state.second)) continue;
      const std::vector<Cell>& cells = own.at(state.second);
      const auto end = state.body.begin() + std::min(most, state.body.size());
      if (!std::is_permutation(state.body.begin() + skipped, end, cells.begin(), cells.end()))
        return state.second;
    } while (!oracle::step(game, state));
    return INT_MAX;
  };
  const bool is_head_only =
      std::ranges::all_of(own, [](const auto& entry) { return entry.second.size() == 1; });
  const int whole = differs(0, SIZE_MAX);
  const int headless = differs(1, SIZE_MAX);
  const int second =
      std::max({whole, headless == INT_MAX ? INT_MAX : 0, is_head_only ? differs(0, 1) : 0});
  return second == INT_MAX ? std::nullopt : std::optional(second);
}

std::string side_by_side(const Case& game, int second, const OwnSnake& own,
                         const std::string& title) {
  const State state = oracle::state_at(game, second);
  const int side = game.board_side;
  const auto rows_of = [&](const std::function<char(Cell)>& symbol_at) {
    return board_rows(state, side, kMostColumns / 2, [&](Cell cell) {
      return std::string{' ', symbol_at(cell), ' '};
    });
  };
  const std::vector<std::string> left =
      rows_of([&](Cell cell) { return symbol(state, side, cell); });
  const std::vector<std::string> right = rows_of([&](Cell cell) {
    if (std::ranges::count(own.at(second), cell) != 0) return 'o';
    return on_board(cell, side) ? '.' : '#';
  });
  const std::size_t width = std::max<std::size_t>(left.front().size() + 2, 20);
  std::string text =
      (second == 0 ? tr("Before the first move:") : tr("After second {}:", second)) + "\n";
  text += fmt::format("    {:<{}}{}\n", tr("The true snake"), width, title);
  for (std::size_t i = 0; i < left.size(); ++i)
    text += trimmed_line(fmt::format("{:<{}}{}", left[i], width, right[i]));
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
// fatal move included, and each apple's cell and second of eating (0 for never). `own` has a
// solution's cells by second.
std::string film_of(const Case& game, int second, const OwnSnake& own) {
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
  std::vector<std::string> own_seconds;
  for (const auto& [moment, cells] : own) {
    std::vector<std::string> pairs;
    for (const Cell cell : cells) pairs.push_back(fmt::format("[{},{}]", cell.row, cell.column));
    own_seconds.push_back(fmt::format(R"("{}":[{}])", moment, fmt::join(pairs, ",")));
  }
  // The story is in our own words, with no quotation mark.
  return fmt::format(
      R"({{"side":{},"start":{},"ending":"{}","heads":[{}],"apples":[{}],"own":{{{}}}}})",
      game.board_side, second, story_of(*outcome), fmt::join(heads, ","), fmt::join(apples, ","),
      fmt::join(own_seconds, ","));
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
          .proof = tr(". No smaller case fails this way, among those with\napples in reading order "
                      "and no turn after the end")};
}

}  // namespace snakecheck::snake
