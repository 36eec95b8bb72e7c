#include "generators/shrink_passes.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "generators/route.h"

namespace snakecheck {
namespace {

using Edits = std::vector<Edit>;

// An edit that changes a copy of the case in place.
template <class Change>
Edit changing(const Anatomy& from, Change change) {
  return [&from, change] {
    std::vector<Case> cases{from.game};
    change(cases.front());
    return cases;
  };
}

// `most`, half of it, a quarter, and so on down to 1.
std::vector<int> halvings(int most) {
  std::vector<int> amounts;
  for (; most > 0; most /= 2) amounts.push_back(most);
  return amounts;
}

struct Window {
  int first;
  int count;
};

// Ever narrower windows over `total` items, the last items first.
std::vector<Window> windows(int total) {
  std::vector<Window> all;
  for (const int count : halvings(total)) {
    for (int first = total - count; first >= 0; first -= count) all.push_back({first, count});
  }
  return all;
}

template <class T>
void erase(std::vector<T>& items, Window window) {
  items.erase(items.begin() + window.first, items.begin() + window.first + window.count);
}

Edits drop_the_unused(const Anatomy& from) {
  const auto played = std::max<std::size_t>(1, from.game.turns.size() - from.late_turns.size());
  const auto is_stray = [&from](Cell apple) { return std::ranges::count(from.strays, apple) != 0; };
  return {changing(from, [=](Case& game) { game.turns.resize(played); }),
          changing(from, [=](Case& game) { std::erase_if(game.apples, is_stray); }),
          changing(from, [](Case& game) { std::ranges::sort(game.apples); })};
}

Edits drop_turns(const Anatomy& from) {
  Edits edits;
  for (const Window window : windows(turn_count(from.game))) {
    edits.push_back(changing(from, [=](Case& game) { erase(game.turns, window); }));
  }
  return edits;
}

Edits drop_apples(const Anatomy& from) {
  Edits edits;
  for (const Window window : windows(apple_count(from.game))) {
    edits.push_back(changing(from, [=](Case& game) { erase(game.apples, window); }));
  }
  return edits;
}

// Goes straight from one corner to a later one. That drops laps and detours, and shifts later
// turns.
Edits take_shortcuts(const Anatomy& from) {
  const int played = static_cast<int>(from.corners.size()) - 2;
  std::vector<Window> skips = windows(played);
  for (const int count : {4, 3, 2}) {
    for (int first = 0; first + count <= played; ++first) skips.push_back({first, count});
  }
  Edits edits;
  for (const Window skip : skips) {
    edits.emplace_back([&from, skip] {
      Corners path = from.corners;
      erase(path, {skip.first + 1, skip.count});
      return from.along(path, from.game.board_side);
    });
  }
  return edits;
}

// Forgets how the game began: starts at a later corner, turned so that the rest fits the board.
Edits start_later(const Anatomy& from) {
  Edits edits;
  const int last = static_cast<int>(from.corners.size()) - 2;
  for (int first = last; first >= std::max(1, last - 10); --first) {
    for (const Direction flip : {Direction{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
      edits.emplace_back([&from, first, flip] {
        Corners path(from.corners.begin() + first, from.corners.end());
        Cell least{kMaxSide, kMaxSide};
        for (const Cell cell : std::span(path).first(path.size() - 1)) {
          least = {std::min(least.row, cell.row * flip.down),
                   std::min(least.column, cell.column * flip.right)};
        }
        const CellMap map = [=](Cell cell) {
          return Cell{cell.row * flip.down - least.row + 1,
                      cell.column * flip.right - least.column + 1};
        };
        std::ranges::transform(path, path.begin(), map);
        return from.along(path, from.game.board_side, map);
      });
    }
  }
  return edits;
}

Edits shrink_board(const Anatomy& from) {
  Edits edits;
  for (const int cut : halvings(from.game.board_side - kMinSide)) {
    const int n = from.game.board_side - cut;
    edits.push_back(changing(from, [=](Case& game) { game.board_side = n; }));
    // Pushes whatever lay beyond the new walls against them.
    edits.emplace_back([&from, n] {
      const CellMap map = [&](Cell cell) {
        const auto inside = [&](int place) {
          return place > from.game.board_side ? n + 1 : std::min(place, n);
        };
        return Cell{inside(cell.row), inside(cell.column)};
      };
      Corners path = from.corners;
      std::ranges::transform(path, path.begin(), map);
      return from.along(path, n, map);
    });
  }
  return edits;
}

// Bands of rows or columns between those where the path has a corner, and parts of them.
std::vector<Window> bands(const Anatomy& from, int Cell::*coordinate) {
  std::vector<int> places{from.game.board_side};
  for (const Cell corner : from.corners) places.push_back(std::max(corner.*coordinate, 1));
  std::ranges::sort(places);
  std::vector<Window> all;
  for (std::size_t i = places.size() - 1; i > 0; --i) {
    const int width = places[i] - places[i - 1];
    if (width > 0) all.push_back({places[i - 1], width});
    for (const int count : halvings(width - 1)) all.push_back({places[i - 1], count});
  }
  std::stable_sort(all.begin(), all.end(), [](Window a, Window b) { return a.count > b.count; });
  return all;
}

// Cuts rows, columns or both out of the board, with the path and the apples that lie on them.
Edits cut_lines(const Anatomy& from) {
  Edits edits;
  const auto cut = [&](Window rows, Window columns) {
    edits.emplace_back([&from, rows, columns] {
      const auto closed = [](int place, Window band) {
        return place - std::clamp(place - band.first, 0, band.count);
      };
      const CellMap map = [=](Cell cell) {
        return Cell{closed(cell.row, rows), closed(cell.column, columns)};
      };
      Corners path = from.corners;
      std::ranges::transform(path, path.begin(), map);
      return from.along(path, from.game.board_side - std::min(rows.count, columns.count), map);
    });
  };
  const std::vector<Window> rows = bands(from, &Cell::row);
  const std::vector<Window> columns = bands(from, &Cell::column);
  for (std::size_t i = 0; i < std::max(rows.size(), columns.size()); ++i) {
    if (i < rows.size() && i < columns.size()) cut(rows[i], columns[i]);
    if (i < rows.size()) cut(rows[i], {1, 0});
    if (i < columns.size()) cut({1, 0}, columns[i]);
  }
  return edits;
}

// Shortens a run. Either the next run moves sideways with it, or all the rest of the path does.
Edits shorten_runs(const Anatomy& from) {
  Edits edits;
  const int corners = static_cast<int>(from.corners.size());
  for (int end = corners - 2; end > 0; --end) {
    const int down = from.corners[end].row - from.corners[end - 1].row;
    const int right = from.corners[end].column - from.corners[end - 1].column;
    const int length = std::abs(down + right);
    const Direction direction{down / length, right / length};
    for (const int cells : halvings(length - 1)) {
      for (const int stop : {end + 2, corners}) {
        edits.emplace_back([&from, end, stop, direction, cells] {
          Corners path = from.corners;
          for (int i = end; i < stop; ++i) path[i] = moved(path[i], direction, -cells);
          return from.along(path, from.game.board_side);
        });
      }
    }
  }
  return edits;
}

// Slides eaten apples back along the path, and the others towards the start.
Edits slide_apples(const Anatomy& from) {
  Edits edits{[&from] { return from.along(from.corners, from.game.board_side); }};
  const auto slide = [&](Cell apple, Cell to) {
    edits.push_back(changing(from, [=](Case& game) {
      if (std::ranges::count(game.apples, to) == 0) std::ranges::replace(game.apples, apple, to);
    }));
  };
  const Route route(from.game);
  int earliest = 1;
  for (const int meal : from.meals) {
    if (meal > earliest) slide(route.at(meal), route.at(earliest));
    earliest = meal + 1;
  }
  for (const Cell stray : from.strays) {
    for (const int cells : halvings(stray.row - 1)) slide(stray, moved(stray, {-1, 0}, cells));
    for (const int cells : halvings(stray.column - 1)) slide(stray, moved(stray, {0, -1}, cells));
  }
  return edits;
}

// Brings turns forward, one or all from some turn on, and tries them to the other side.
Edits simplify_turns(const Anatomy& from) {
  Edits edits;
  const int count = turn_count(from.game);
  for (int i = 0; i < count; ++i) {
    const int slack = from.game.turns[i].time - (i == 0 ? 0 : from.game.turns[i - 1].time) - 1;
    const bool late = from.game.turns[i].time >= from.outcome.end_time;
    for (const int seconds : halvings(late || count <= 12 ? slack : 0)) {
      edits.push_back(changing(from, [=](Case& game) {
        for (int later = i; later < count; ++later) game.turns[later].time -= seconds;
      }));
      edits.push_back(changing(from, [=](Case& game) { game.turns[i].time -= seconds; }));
    }
    edits.push_back(
        changing(from, [=](Case& game) { game.turns[i].side = opposite(game.turns[i].side); }));
  }
  return edits;
}

constexpr std::array<ShrinkPass, 10> kPasses{
    drop_the_unused, drop_turns, start_later,  take_shortcuts, shrink_board,
    drop_apples,     cut_lines,  shorten_runs, slide_apples,   simplify_turns};

}  // namespace

std::span<const ShrinkPass> shrink_passes() { return kPasses; }

}  // namespace snakecheck
