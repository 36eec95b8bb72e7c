#include "generators/repair.h"

#include <algorithm>

#include "generators/compass.h"

namespace snakecheck {

Case repaired(Case game) {
  game.board_side = std::clamp(game.board_side, kMinSide, kMaxSide);

  Timetable taken(game.board_side);
  taken.set(kStart, 0);
  int apples = 0;
  for (const Cell apple : game.apples) {
    if (apples == kMaxApples || !on_board(apple, game.board_side) || taken.at(apple) == 0) continue;
    taken.set(apple, 0);
    game.apples[apples++] = apple;
  }
  game.apples.resize(apples);

  std::stable_sort(game.turns.begin(), game.turns.end(),
                   [](Turn a, Turn b) { return a.time < b.time; });
  int turns = 0;
  int previous = 0;
  for (const Turn turn : game.turns) {
    if (turns == kMaxTurns || turn.time <= previous || turn.time > kMaxTime) continue;
    previous = turn.time;
    game.turns[turns++] = turn;
  }
  game.turns.resize(turns);
  // A snake that never turns leaves the board in second N, so a turn then changes nothing.
  if (turns == 0) game.turns.push_back({game.board_side, Side::right});
  return game;
}

}  // namespace snakecheck
