#include <cstdio>
short mark(int t, int d) { return (short)((t + 1) << 2 | d); }
int main() {
  const int DR[4] = {0, 1, 0, -1}, DC[4] = {1, 0, -1, 0};
  int n, k, l, when[101] = {};
  char side[101] = {};
  bool apple[101][101] = {};
  scanf("%d %d", &n, &k);
  for (int r, c; k--;) scanf("%d %d", &r, &c), apple[r][c] = true;
  scanf("%d", &l);
  for (int i = 0; i < l; i++) scanf("%d %c", when + i, side + i);
  short trace[101][101] = {};
  trace[1][1] = mark(0, 0);
  int t = 1;
  for (int r = 1, c = 1, d = 0, next = 0, length = 1;; t++) {
    r += DR[d], c += DC[d];
    if (r < 1 || r > n || c < 1 || c > n) break;
    short now = mark(t, d);
    if (trace[r][c]) {
      int age = (now >> 2) - (trace[r][c] >> 2);
      if (age >= 4 && age <= length) break;
    }
    trace[r][c] = now;
    if (apple[r][c]) apple[r][c] = false, length++;
    if (t == when[next]) d = (d + (side[next++] == 'D' ? 1 : 3)) & 3;
  }
  printf("%d\n", t);
  return 0;
}
