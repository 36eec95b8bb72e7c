#include <stdio.h>

static int apple[102][102];
static int entered[102][102];  // One more than the second of the last visit.
static char turn_at[10001];

int main(void) {
  int n, count, row, column, second;
  if (scanf("%d %d", &n, &count) != 2) return 1;
  while (count-- > 0 && scanf("%d %d", &row, &column) == 2) apple[row][column] = 1;
  if (scanf("%d", &count) != 1) return 1;
  for (char side; count-- > 0 && scanf("%d %c", &second, &side) == 2;) turn_at[second] = side;
  int down = 0, right = 1, length = 1;
  row = column = 1;
  entered[1][1] = 1;
  for (second = 1;; ++second) {
    row += down;
    column += right;
    if (row < 1 || row > n || column < 1 || column > n) break;
    if (entered[row][column] > second - length + 1) break;
    entered[row][column] = second + 1;
    length += apple[row][column];
    apple[row][column] = 0;
    const int sign = turn_at[second] == 'D' ? 1 : -1, old = down;
    if (turn_at[second]) down = sign * right, right = -sign * old;
  }
  printf("%d\n", second);
  return 0;
}
