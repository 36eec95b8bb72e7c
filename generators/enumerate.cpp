#include "generators/enumerate.h"

#include <algorithm>
#include <cstdint>
#include <span>

#include "generators/route.h"
#include "oracle/oracle.h"

namespace snakecheck {
namespace {

// Adds every choice of `count` more apples from `cells`, in their order.
bool each_apple_set(Case& game, std::span<const Cell> cells, int count, const Visitor& visit) {
  if (count == 0) return visit(game);
  for (std::size_t i = 0; i + count <= cells.size(); ++i) {
    game.apples.push_back(cells[i]);
    const bool going = each_apple_set(game, cells.subspan(i + 1), count - 1, visit);
    game.apples.pop_back();
    if (!going) return false;
  }
  return true;
}

// Adds every choice of `count` more turns. The oracle, not the simulator under test, says how long
// the game would last without them. A turn in that very second is never played, so it is the last.
bool each_turn_list(Case& game, int count, const Visitor& visit) {
  if (count == 0) return visit(game);
  const int latest = oracle::play(game).end_time - (count > 1 ? 1 : 0);
  for (int time = game.turns.empty() ? 1 : game.turns.back().time + 1; time <= latest; ++time) {
    for (const Side side : {Side::right, Side::left}) {
      game.turns.push_back({time, side});
      const bool going = each_turn_list(game, count - 1, visit);
      game.turns.pop_back();
      if (!going) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<Shape> shapes_up_to(int size) {
  std::vector<Shape> shapes;
  for (int total = kMinSize; total <= size; ++total) {
    for (int n = kMinSide; n < total; ++n) {
      for (int k = 0; n + k < total && k < n * n; ++k) shapes.push_back({n, k, total - n - k});
    }
  }
  return shapes;
}

bool enumerate(Shape shape, Part part, const Visitor& visit) {
  std::vector<Cell> cells;
  for (int i = 1; i < shape.board_side * shape.board_side; ++i) {
    cells.push_back({i / shape.board_side + 1, i % shape.board_side + 1});
  }
  Case game{shape.board_side, {}, {}};
  std::int64_t apple_sets = 0;
  return each_apple_set(game, cells, shape.apples, [&](const Case&) {
    return apple_sets++ % part.count != part.index || each_turn_list(game, shape.turns, visit);
  });
}

bool enumerate_lean(Shape shape, const Visitor& visit) {
  Case game{shape.board_side, {}, {}};
  return each_turn_list(game, shape.turns, [&](const Case&) {
    const Route route(game);
    std::vector<Cell> cells;
    for (const int second : route.fresh_seconds(kMaxTime)) cells.push_back(route.at(second));
    std::ranges::sort(cells);
    return each_apple_set(game, cells, shape.apples, [&](const Case&) {
      const Outcome outcome = oracle::play(game);
      const bool lean =
          outcome.apples_eaten == shape.apples && game.turns.back().time <= outcome.end_time;
      return !lean || visit(game);
    });
  });
}

bool is_enumerated(const Case& game) {
  return std::ranges::is_sorted(game.apples) &&
         game.turns.back().time <= oracle::play(game).end_time;
}

}  // namespace snakecheck
