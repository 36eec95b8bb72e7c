#include "puzzles/snake/baselines.h"

#include <array>
#include <cstdint>
#include <cstring>
#include <deque>
#include <vector>

#include "generators/compass.h"

namespace snakecheck {
namespace {

enum Square : std::uint8_t { kEmpty, kApple, kBlocked };

}  // namespace

int solve_with_byte_grid(const Case& game) {
  // One wall column serves as the right wall of a row and the left wall of the next.
  const int n = game.board_side;
  const int width = n + 1;
  std::array<std::uint8_t, (kMaxSide + 2) * (kMaxSide + 1)> grid;
  std::memset(grid.data(), kEmpty, (n + 2) * width);
  for (int i = 1; i <= n; ++i) grid[i] = grid[i * width] = grid[(n + 1) * width + i] = kBlocked;
  grid[(n + 1) * width] = kBlocked;
  for (const Cell apple : game.apples) grid[apple.row * width + apple.column] = kApple;

  const std::array<int, 4> steps{1, width, -1, -width};
  std::array<std::uint16_t, 256> ring;  // The head's index, by the second.
  int head = width + 1;
  ring[0] = head;
  grid[head] = kBlocked;
  std::uint8_t tail = 0;
  unsigned heading = 0;
  int now = 0;
  for (auto turn = game.turns.begin();; ++turn) {
    const int step = steps[heading % 4];
    for (const int until = turn == game.turns.end() ? kMaxTime : turn->time; now < until;) {
      head += step;
      ++now;
      const std::uint8_t square = grid[head];
      if (square == kBlocked) return now;
      grid[head] = kBlocked;
      ring[now % ring.size()] = head;
      if (square == kEmpty) grid[ring[tail++]] = kEmpty;
    }
    heading += turn->side == Side::right ? 1 : 3;
  }
}

int solve_with_deque(const Case& game) {
  const int n = game.board_side;
  std::vector<std::vector<int>> grid(n + 1, std::vector<int>(n + 1, kEmpty));
  for (const Cell apple : game.apples) grid[apple.row][apple.column] = kApple;
  std::deque<Cell> body{kStart};
  grid[1][1] = kBlocked;
  Direction direction;
  auto turn = game.turns.begin();
  for (int now = 1;; ++now) {
    const Cell head = moved(body.front(), direction);
    if (!on_board(head, n) || grid[head.row][head.column] == kBlocked) return now;
    if (grid[head.row][head.column] != kApple) {
      grid[body.back().row][body.back().column] = kEmpty;
      body.pop_back();
    }
    grid[head.row][head.column] = kBlocked;
    body.push_front(head);
    if (turn != game.turns.end() && turn->time == now) direction = direction.turned(turn++->side);
  }
}

}  // namespace snakecheck
