// Keeps the body as straight stretches, and finds the nearest one that lies ahead.
#include <algorithm>
#include <iostream>
#include <vector>

struct Stretch {
  long long left, right, bottom, top;
};

// After how many steps the head enters the stretch, or `limit` if that is sooner.
long long steps_to(const Stretch& body, long long x, long long y, int dx, int dy, long long limit) {
  const bool in_its_rows = body.bottom <= y && y <= body.top;
  const bool in_its_columns = body.left <= x && x <= body.right;
  long long steps = 0;
  if (dx != 0 && in_its_rows) steps = dx > 0 ? body.left - x : x - body.right;
  if (dy != 0 && in_its_columns) steps = dy > 0 ? body.bottom - y : y - body.top;
  return steps > 0 ? std::min(steps, limit) : limit;
}

int main() {
  long long reach = 0;
  int turns = 0;
  std::cin >> reach >> turns;
  std::vector<Stretch> body;
  long long x = 0, y = 0, second = 0;
  int dx = 1, dy = 0;
  for (int turn = 0;; ++turn) {
    long long wait = 4 * reach;
    char side = 'L';
    if (turn < turns) std::cin >> wait >> side;
    long long to_death = reach + 1 - x * dx - y * dy;
    for (const Stretch& stretch : body) to_death = steps_to(stretch, x, y, dx, dy, to_death);
    if (to_death <= wait) {
      std::cout << second + to_death << "\n";
      return 0;
    }
    const long long end_x = x + dx * wait, end_y = y + dy * wait;
    body.push_back(
        {std::min(x, end_x), std::max(x, end_x), std::min(y, end_y), std::max(y, end_y)});
    x = end_x;
    y = end_y;
    second += wait;
    std::swap(dx, dy);
    (side == 'L' ? dx : dy) *= -1;
  }
}
