#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n = 0;
  int count = 0;
  std::vector<char> apple(102 * 128), side(10001);
  std::scanf("%d %d", &n, &count);
  for (int row, column; count-- > 0 && std::scanf("%d %d", &row, &column) == 2;)
    apple[row * 128 + column] = 1;
  std::scanf("%d", &count);
  for (int second; count-- > 0 && std::scanf("%d", &second) == 1;) std::scanf(" %c", &side[second]);
  const int steps[] = {1, 128, -1, -128};
  std::vector<int> trail{129};
  int now = 1;
  for (int heading = 0, length = 1;; ++now) {
    const int head = trail.back() + steps[heading];
    if (head < 128 || head / 128 > n || head % 128 < 1 || head % 128 > n) break;
    if (trail.size() == 6500) trail.erase(trail.begin(), trail.end() - length + 1);
    const int kept = std::min<int>(length, trail.size());
    if (std::count(trail.end() - kept, trail.end(), head) != 0) break;
    trail.push_back(head);
    length += apple[head];
    apple[head] = 0;
    if (side[now] != 0) heading = (heading + (side[now] == 'D' ? 1 : 3)) % 4;
  }
  std::printf("%d\n", now);
}
