#include <algorithm>
#include <cstdio>
#include <list>
const int LONGEST = 101, SIDE = 8;
struct Tile {
  int id;
  int stamp[SIDE][SIDE];
};
struct Board {
  std::list<Tile> tiles;  // most recent first
  int& at(int r, int c) {
    int id = r / SIDE * 16 + c / SIDE;
    auto it = std::find_if(tiles.begin(), tiles.end(), [&](const Tile& x) { return x.id == id; });
    if (it != tiles.end()) {
      tiles.splice(tiles.begin(), tiles, it);
    } else {
      if (tiles.size() == LONGEST / SIDE) tiles.pop_back();
      tiles.push_front(Tile{id, {}});
    }
    return tiles.front().stamp[r % SIDE][c % SIDE];
  }
};
int main() {
  const int DR[4] = {0, 1, 0, -1}, DC[4] = {1, 0, -1, 0};
  int n, k, l, when[101] = {};
  char side[101] = {};
  bool apple[101][101] = {};
  scanf("%d %d", &n, &k);
  for (int r, c; k--;) scanf("%d %d", &r, &c), apple[r][c] = true;
  scanf("%d", &l);
  for (int i = 0; i < l; i++) scanf("%d %c", when + i, side + i);
  Board board;
  board.at(0, 0) = 1;
  int t = 1;
  for (int r = 1, c = 1, d = 0, next = 0, tail = 1;; t++) {
    r += DR[d], c += DC[d];
    if (r < 1 || r > n || c < 1 || c > n) break;
    int& stamp = board.at(r - 1, c - 1);
    if (stamp >= tail) break;
    stamp = t + 1;
    if (apple[r][c])
      apple[r][c] = false;
    else
      tail++;
    if (t == when[next]) d = (d + (side[next++] == 'D' ? 1 : 3)) & 3;
  }
  printf("%d\n", t);
  return 0;
}
