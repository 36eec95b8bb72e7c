#include "generators/route.h"

#include <algorithm>

namespace snakecheck {

Route::Route(const Case& game, int horizon) : last_visit_(game.board_side) {
  Cell head = kStart;
  Direction direction;
  auto turn = game.turns.begin();
  const int last_turn =
      game.turns.empty() ? 0 : std::min(game.turns.back().time, turn_count(game) * game.board_side);
  const int longest = std::min(last_turn + game.board_side, horizon);
  cells_.reserve(longest + 1);
  gaps_.reserve(longest + 1);
  for (int second = 0; second <= horizon; ++second) {
    const int last = last_visit_.at(head);
    cells_.push_back(head);
    gaps_.push_back(last == Timetable::kNever ? 0 : second - last);
    if (!on_board(head, game.board_side)) break;
    last_visit_.set(head, second);
    if (turn != game.turns.end() && turn->time == second) {
      direction = direction.turned(turn->side);
      ++turn;
    }
    head = moved(head, direction);
  }
}

int Route::first_visit(Cell cell) const {
  int visit = last_visit_.at(cell);
  while (visit != Timetable::kNever && gap(visit) != 0) visit -= gap(visit);
  return visit;
}

bool Route::visits_before(Cell cell, int second) const {
  const int visit = first_visit(cell);
  return visit != Timetable::kNever && visit < second;
}

std::vector<int> Route::fresh_seconds(int second) const {
  std::vector<int> seconds;
  for (int earlier = 1; earlier < std::min(second, wall_time()); ++earlier) {
    if (gap(earlier) == 0) seconds.push_back(earlier);
  }
  return seconds;
}

}  // namespace snakecheck
