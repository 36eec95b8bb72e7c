#include <map>
#include <set>
#include <utility>

#include "core/case.h"

using namespace snakecheck;

// Keeps no body: a cell is taken if the head was on it less than a length ago.
int solve(const Case& game) {
  std::set<Cell> apples(game.apples.begin(), game.apples.end());
  std::map<Cell, int> visited{{kStart, 0}};
  auto turn = game.turns.begin();
  Cell head = kStart;
  for (int now = 1, length = 1, down = 0, right = 1;; ++now) {
    head = {head.row + down, head.column + right};
    if (!on_board(head, game.board_side)) return now;
    if (visited.contains(head) && now - visited[head] <= length) return now;
    visited[head] = now;
    length += static_cast<int>(apples.erase(head));
    if (turn != game.turns.end() && turn->time == now) {
      const int sign = turn++->side == Side::right ? 1 : -1;
      right = -sign * std::exchange(down, sign * right);
    }
  }
}
