#include "core/case.h"

#include <array>
#include <bitset>

namespace snakecheck {
namespace {

bool apples_are_valid(const Case& game) {
  std::array<std::bitset<kMaxSide>, kMaxSide> taken{};
  for (const Cell apple : game.apples) {
    if (!on_board(apple, game.board_side) || apple == kStart) return false;
    if (taken[apple.row - 1][apple.column - 1]) return false;
    taken[apple.row - 1][apple.column - 1] = true;
  }
  return apple_count(game) <= kMaxApples;
}

bool turns_are_valid(const Case& game) {
  int previous = 0;
  for (const Turn turn : game.turns) {
    if (turn.time <= previous || turn.time > kMaxTime) return false;
    previous = turn.time;
  }
  return turn_count(game) >= kMinTurns && turn_count(game) <= kMaxTurns;
}

}  // namespace

bool is_valid(const Case& game) {
  return game.board_side >= kMinSide && game.board_side <= kMaxSide && apples_are_valid(game) &&
         turns_are_valid(game);
}

}  // namespace snakecheck
