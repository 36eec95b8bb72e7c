#include "generators/anatomy.h"

#include <algorithm>
#include <cstdlib>

#include "generators/feeding.h"
#include "generators/repair.h"
#include "generators/route.h"
#include "oracle/oracle.h"

namespace snakecheck {
namespace {

// A straight leg: `cells` is negative to the left or up.
struct Leg {
  bool vertical;
  int cells;

  Direction direction() const {
    const int sign = cells > 0 ? 1 : -1;
    return vertical ? Direction{sign, 0} : Direction{0, sign};
  }
};

std::vector<Leg> legs_through(const Corners& path) {
  std::vector<Leg> legs;
  const auto add = [&](bool vertical, int cells) {
    if (legs.empty() || legs.back().vertical != vertical) legs.push_back({vertical, 0});
    legs.back().cells += cells;
    if (legs.back().cells == 0) legs.pop_back();
  };
  Cell from = kStart;
  for (const Cell to : path) {
    const bool down_first = !legs.empty() && legs.back().vertical;
    if (down_first) add(true, to.row - from.row);
    add(false, to.column - from.column);
    if (!down_first) add(true, to.row - from.row);
    from = to;
  }
  return legs;
}

std::vector<Turn> turns_between(const std::vector<Leg>& legs) {
  std::vector<Turn> turns;
  int time = 0;
  for (std::size_t i = 0; i + 1 < legs.size(); ++i) {
    time += std::abs(legs[i].cells);
    const bool right = legs[i].direction().turned(Side::right) == legs[i + 1].direction();
    turns.push_back({time, right ? Side::right : Side::left});
  }
  return turns;
}

}  // namespace

Anatomy::Anatomy(const Case& game) : game(game), outcome(oracle::play(game)), corners{kStart} {
  const Route route(game);
  for (const Turn turn : game.turns) {
    if (turn.time < outcome.end_time) {
      corners.push_back(route.at(turn.time));
    } else {
      late_turns.push_back(turn);
    }
  }
  corners.push_back(outcome.head);
  for (const int second : route.fresh_seconds(outcome.end_time)) {
    if (std::ranges::count(game.apples, route.at(second)) != 0) meals.push_back(second);
  }
  for (const Cell apple : game.apples) {
    if (!route.visits_before(apple, outcome.end_time)) strays.push_back(apple);
  }
}

std::vector<Case> Anatomy::along(const Corners& path, int board_side, const CellMap& map) const {
  std::vector<Leg> legs = legs_through(path);
  if (legs.empty() || legs.front().cells < 0) return {};
  // A path that sets off downwards is played in the mirror, with rows for columns.
  const bool mirrored = legs.front().vertical;
  for (Leg& leg : legs) leg.vertical = leg.vertical != mirrored;
  const auto carried = [&](std::vector<Cell> cells) {
    for (Cell& cell : cells) {
      if (map) cell = map(cell);
      if (mirrored) cell = {cell.column, cell.row};
    }
    return cells;
  };

  Case moved{board_side, carried(game.apples), turns_between(legs)};
  int end_time = 0;
  for (const Leg leg : legs) end_time += std::abs(leg.cells);
  for (const Turn turn : late_turns) {
    moved.turns.push_back({turn.time == outcome.end_time ? end_time : turn.time, turn.side});
  }
  moved = repaired(moved);

  const Route route(moved);
  std::vector<Diet> diets{{end_time, outcome.apples_eaten}};
  const Finish tight = outcome.ending == Ending::body ? Finish::bite_tail : Finish::graze;
  if (const std::vector<Diet> found = diets_for(route, tight); !found.empty()) {
    diets.push_back(found.back());
  }
  std::vector<Case> cases{moved};
  Random unused(0);
  for (const Diet diet : diets) {
    for (const Placement placement : {Placement::early, Placement::late}) {
      moved.apples = feed(route, diet, placement, unused);
      for (const Cell stray : carried(strays)) moved.apples.push_back(stray);
      cases.push_back(repaired(moved));
    }
  }
  return cases;
}

}  // namespace snakecheck
