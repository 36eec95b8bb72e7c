#include <deque>
#include <iostream>
#include <utility>

int grid[102][102];  // 1 is an apple, 2 the body.
char turn_at[10001];

// The usual fast input and output, in which nothing flushes cout before the end.
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0;
  int count = 0;
  std::cin >> n >> count;
  for (int row = 0, column = 0; count > 0 && std::cin >> row >> column; --count) {
    grid[row][column] = 1;
  }
  std::cin >> count;
  for (int second = 0; count > 0 && std::cin >> second; --count) std::cin >> turn_at[second];
  const int down[] = {0, 1, 0, -1};
  std::deque<std::pair<int, int>> body{{1, 1}};
  grid[1][1] = 2;
  int now = 1;
  for (int heading = 0;; ++now) {
    const int row = body.front().first + down[heading];
    const int column = body.front().second + down[(heading + 1) % 4];
    if (row < 1 || row > n || column < 1 || column > n || grid[row][column] == 2) break;
    if (grid[row][column] != 1) {
      grid[body.back().first][body.back().second] = 0;
      body.pop_back();
    }
    grid[row][column] = 2;
    body.emplace_front(row, column);
    if (turn_at[now] != 0) heading = (heading + (turn_at[now] == 'D' ? 1 : 3)) % 4;
  }
  std::cout << now << '\n';
}
