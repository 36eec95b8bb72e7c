import sys
from collections import deque


def main():
    n = int(input())
    grid = [[0] * (n + 1) for _ in range(n + 1)]  # 1 is an apple, 2 the body.
    for _ in range(int(input())):
        row, column = map(int, input().split())
        grid[row][column] = 1
    turns = {int(x): side for x, side in (input().split() for _ in range(int(input())))}
    body = deque([(1, 1)])
    grid[1][1] = 2
    row, column, down, right = 1, 1, 0, 1
    for now in range(1, 10001):
        row, column = row + down, column + right
        if not (0 < row <= n and 0 < column <= n) or grid[row][column] == 2:
            print(now)
            sys.exit()
        if grid[row][column] != 1:
            y, x = body.pop()
            grid[y][x] = 0
        grid[row][column] = 2
        body.appendleft((row, column))
        if now in turns:
            down, right = (right, -down) if turns[now] == "D" else (-right, down)


main()
