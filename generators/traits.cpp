#include "generators/traits.h"

#include <algorithm>
#include <array>

#include "generators/route.h"

namespace snakecheck {
namespace {

void note_turns(const Case& game, Traits& traits) {
  int streak = 0;
  for (int i = 0; i < turn_count(game) && game.turns[i].time < traits.outcome.end_time; ++i) {
    const Side side = game.turns[i].side;
    streak = i > 0 && game.turns[i - 1].side == side ? streak + 1 : 1;
    int& longest = side == Side::left ? traits.left_streak : traits.right_streak;
    longest = std::max(longest, streak);
    ++traits.turns_played;
  }
  traits.turn_at_end = traits.turns_played < traits.turns &&
                       game.turns[traits.turns_played].time == traits.outcome.end_time;
}

// The body only grows, so its last length is a close bound for all of them.
void note_corners(const Case& game, Traits& traits) {
  const int end = traits.outcome.end_time;
  traits.last_run = end - (traits.turns_played == 0 ? 0 : game.turns[traits.turns_played - 1].time);
  for (int i = 0, oldest = 0; i < traits.turns_played; ++i) {
    while (game.turns[oldest].time <= game.turns[i].time - traits.outcome.length) ++oldest;
    traits.corners_in_body = std::max(traits.corners_in_body, i - oldest + 1);
    if (traits.bites() && game.turns[i].time > traits.bitten_second) ++traits.corners_in_loop;
  }
}

bool crosses_word(int from, int to) { return (from > 64) != (to > 64); }

void note_moves(const Case& game, const Route& route, Traits& traits) {
  // The cell that the head enters in each second. Only the seconds played are filled.
  struct Visit {
    std::uint8_t earlier_visits;
    std::uint8_t apple;  // Its place in the input, from 1, or 0 if it never had one.
  };
  std::array<Visit, kMaxTime + kMaxSide + 1> visits;
  std::fill_n(visits.begin(), route.wall_time() + 1, Visit{});
  for (int i = 0; i < apple_count(game); ++i) {
    const int meal = route.first_visit(game.apples[i]);
    if (meal != Timetable::kNever) visits[meal].apple = i + 1;
  }
  std::array<int, kMaxSide + 1> in_column{};
  int length = 1;
  int streak = 0;
  int last_apple = 0;
  for (int second = 1; second < traits.outcome.end_time; ++second) {
    const Cell from = route.at(second - 1);
    const Cell cell = route.at(second);
    if (crosses_word(from.row, cell.row) || crosses_word(from.column, cell.column)) {
      ++traits.word_crossings;
    }
    Visit& visit = visits[second];
    if (route.gap(second) == 0) ++traits.cells_visited;
    if (route.gap(second) != 0) {
      visit = visits[second - route.gap(second)];
      traits.most_visits = std::max(traits.most_visits, ++visit.earlier_visits + 1);
      traits.oldest_revisit = std::max(traits.oldest_revisit, route.gap(second));
      const int miss = route.gap(second) - length;
      if (traits.nearest_miss == 0 || miss < traits.nearest_miss) traits.nearest_miss = miss;
      if (miss == 1) traits.grazing_length = length;
      if (visit.apple != 0) ++traits.emptied_revisits;
    } else if (visit.apple != 0) {
      ++length;
      streak = traits.last_meal == second - 1 ? streak + 1 : 1;
      traits.meals_in_a_row = std::max(traits.meals_in_a_row, streak);
      traits.last_meal = second;
      if (cell == Cell{game.board_side, game.board_side}) traits.eats_last_cell = true;
      traits.most_in_column = std::max(traits.most_in_column, ++in_column[cell.column]);
      if (visit.apple < last_apple) traits.eaten_in_order = false;
      last_apple = visit.apple;
    }
  }
}

}  // namespace

Traits traits_of(const Case& game, const Outcome& outcome) {
  const int n = game.board_side;
  Traits traits{outcome, n, apple_count(game), turn_count(game), game.turns.back().time};
  const Route route(game, outcome.end_time);
  note_turns(game, traits);
  note_moves(game, route, traits);
  if (traits.bites()) {
    traits.bite_depth = outcome.length - route.gap(outcome.end_time);
    traits.bitten_second = outcome.end_time - route.gap(outcome.end_time);
  } else {
    const Cell landing = wrapped(outcome.head, n, true);
    traits.apple_past_wall = std::ranges::find(game.apples, landing) != game.apples.end() &&
                             !route.visits_before(landing, outcome.end_time);
  }
  note_corners(game, traits);
  for (const Cell corner : {Cell{1, 1}, Cell{1, n}, Cell{n, 1}, Cell{n, n}}) {
    if (route.visits_before(corner, outcome.end_time)) ++traits.corners;
  }
  return traits;
}

}  // namespace snakecheck
