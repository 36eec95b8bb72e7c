"""Walks cell by cell."""


def main() -> int:
    reach = int(input())
    turns = {}
    second = 0
    for _ in range(int(input())):
        wait, side = input().split()
        second += int(wait)
        turns[second] = side

    x, y, dx, dy = 0, 0, 1, 0
    body = set()
    while max(abs(x), abs(y)) <= reach and (x, y) not in body:
        body.add((x, y))
        x, y = x + dx, y + dy
        if len(body) in turns:
            dx, dy = (-dy, dx) if turns[len(body)] == "L" else (dy, -dx)
    return len(body)


print(main())
