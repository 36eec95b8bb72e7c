#include "generators/compose.h"

#include <algorithm>
#include <utility>

#include "generators/compass.h"
#include "generators/route.h"
#include "generators/walk.h"

namespace snakecheck {
namespace {

struct Plan {
  Diet diet;
  int end_time;
};

Plan plan_finish(const Route& route, const Habits& habits, Random& random) {
  const std::vector<Diet> diets = diets_for(route, habits.finish);
  if (habits.finish == Finish::wall || diets.empty()) {
    return {{route.wall_time(), habits.appetite}, route.wall_time()};
  }
  const Diet longest = *std::ranges::max_element(diets.rbegin(), diets.rend(), {}, &Diet::count);
  Diet diet = random.pick({diets.back(), diets.back(), longest, longest, random.pick(diets)});
  if (habits.finish == Finish::bite_body) {
    diet.count = std::min(diet.count, route.gap(diet.before) + habits.appetite);
  }
  return {diet, habits.finish == Finish::graze ? route.wall_time() : diet.before};
}

// Beside the route, or where a slip in the coordinates would put one of its cells.
Cell near_route(const Route& route, int end_time, int board_side, Random& random) {
  if (random.chance(10)) return wrapped(route.at(end_time), board_side, random.chance(70));
  const Cell cell = route.at(random.below(end_time));
  if (random.chance(25)) return {cell.column, cell.row};
  return {cell.row + random.between(-1, 1), cell.column + random.between(-1, 1)};
}

void add_strays(Case& game, const Route& route, int end_time, const Habits& habits,
                Random& random) {
  const int n = game.board_side;
  const int wanted = std::min({apple_count(game) + habits.strays, kMaxApples, n * n - 1});
  if (apple_count(game) == wanted) return;
  Timetable taken(n);
  for (int tries = std::min(8 * wanted, 3 * n * n); tries > 0 && apple_count(game) < wanted;
       --tries) {
    const Cell cell = habits.strays_near && random.chance(80)
                          ? near_route(route, end_time, n, random)
                          : Cell{random.between(1, n), random.between(1, n)};
    if (!on_board(cell, n) || taken.at(cell) == 0 || route.visits_before(cell, end_time)) continue;
    taken.set(cell, 0);
    game.apples.push_back(cell);
  }
}

void arrange(std::vector<Cell>& apples, Order order, Random& random) {
  if (order == Order::reversed) std::ranges::reverse(apples);
  if (order == Order::sorted) std::ranges::sort(apples);
  if (order == Order::shuffled) random.shuffle(apples);
}

void replace_late_turns(Case& game, int end_time, const Habits& habits, Random& random) {
  std::erase_if(game.turns, [&](Turn turn) { return turn.time >= end_time; });
  const int wanted = std::max(habits.late_turns, game.turns.empty() ? 1 : 0);
  const int count = std::min({wanted, kMaxTurns - turn_count(game), kMaxTime - end_time + 1});
  int earliest = end_time;
  for (int left = count; left > 0; --left) {
    const int latest = kMaxTime - left + 1;
    const int pace = std::max(2, 2 * (habits.late_until - earliest) / left);
    int time = std::min(earliest + random.between(0, pace), latest);
    if (left == 1 && habits.late_until >= earliest) time = habits.late_until;
    game.turns.push_back({time, random.pick({Side::left, Side::right})});
    earliest = time + 1;
  }
}

}  // namespace

Case furnish(Case game, const Habits& habits, Random& random) {
  const Route route(game);
  const Plan plan = plan_finish(route, habits, random);
  game.apples = feed(route, plan.diet, habits.placement, random);
  add_strays(game, route, plan.end_time, habits, random);
  arrange(game.apples, habits.order, random);
  replace_late_turns(game, plan.end_time, habits, random);
  return game;
}

Case compose(const Habits& habits, Random& random) {
  Case game{habits.board_side, {}, walk(habits, random)};
  return furnish(std::move(game), habits, random);
}

}  // namespace snakecheck
