#include "generators/repair.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace snakecheck {

Case repaired(Case game) {
  game.board_side = std::clamp(game.board_side, kMinSide, kMaxSide);

  std::array<std::bitset<kMaxSide + 1>, kMaxSide + 1> taken{};
  taken[kStart.row].set(kStart.column);
  int apples = 0;
  for (const Cell apple : game.apples) {
    if (apples == kMaxApples || !on_board(apple, game.board_side)) continue;
    if (!taken[apple.row][apple.column]) game.apples[apples++] = apple;
    taken[apple.row].set(apple.column);
  }
  game.apples.resize(apples);

  if (!std::ranges::is_sorted(game.turns, {}, &Turn::time)) {
    std::stable_sort(game.turns.begin(), game.turns.end(),
                     [](Turn a, Turn b) { return a.time < b.time; });
  }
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
