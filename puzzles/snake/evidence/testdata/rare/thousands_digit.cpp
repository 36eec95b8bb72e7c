#include <cstdio>
#include <vector>
void print(int v) {
  char out[8], *p = out;
  if (v >= 10000) *p++ = '0' + v / 10000;
  if (v > 1000) *p++ = '0' + v / 1000 % 10;
  if (v >= 100) *p++ = '0' + v / 100 % 10;
  if (v >= 10) *p++ = '0' + v / 10 % 10;
  *p++ = '0' + v % 10;
  *p = 0;
  puts(out);
}
int main() {
  const int DR[4] = {0, 1, 0, -1}, DC[4] = {1, 0, -1, 0};
  int n, k, l, when[101] = {};
  char side[101] = {};
  bool apple[101][101] = {};
  scanf("%d %d", &n, &k);
  for (int r, c; k--;) scanf("%d %d", &r, &c), apple[r][c] = true;
  scanf("%d", &l);
  for (int i = 0; i < l; i++) scanf("%d %c", when + i, side + i);
  std::vector<int> seen(n * n, -1000);
  seen[0] = 0;
  int t = 1;
  for (int r = 1, c = 1, d = 0, next = 0, length = 1;; t++) {
    r += DR[d], c += DC[d];
    if (r < 1 || r > n || c < 1 || c > n) break;
    int& at = seen[(r - 1) * n + c - 1];
    if (t - at <= length) break;
    at = t;
    length += apple[r][c], apple[r][c] = false;
    if (t == when[next]) d = (d + (side[next++] == 'D' ? 1 : 3)) & 3;
  }
  print(t);
  return 0;
}
