import sys

GENERATION = 96


def main():
    read = sys.stdin.readline
    n = int(read())
    apples = {tuple(map(int, read().split())) for _ in range(int(read()))}
    turns = {}
    for _ in range(int(read())):
        x, side = read().split()
        turns[int(x)] = side
    young, old = {(1, 1): 0}, {}
    r, c, dr, dc, t, tail = 1, 1, 0, 1, 0, 0
    while True:
        t += 1
        if t % GENERATION == 0:
            young, old = {}, young
        r += dr
        c += dc
        cell = r, c
        if not (1 <= r <= n and 1 <= c <= n):
            return t
        if young.get(cell, old.get(cell, -1)) >= tail:
            return t
        young[cell] = t
        if cell in apples:
            apples.remove(cell)
        else:
            tail += 1
        if t in turns:
            dr, dc = (dc, -dr) if turns[t] == "D" else (-dc, dr)


print(main())
