import sys


def main():
    read = sys.stdin.readline
    n = int(read())
    apples = {tuple(map(int, read().split())) for _ in range(int(read()))}
    turns = {}
    for _ in range(int(read())):
        x, side = read().split()
        turns[int(x)] = side
    trail = [(1, 1)]
    sides, times = "", []
    hook = -999  # when the latest three-quarter turn began
    r, c, dr, dc, t, length = 1, 1, 0, 1, 0, 1
    while True:
        t += 1
        r += dr
        c += dc
        if not (1 <= r <= n and 1 <= c <= n):
            return t
        if t - hook <= length and (r, c) in trail[-length:]:
            return t
        trail.append((r, c))
        if (r, c) in apples:
            apples.remove((r, c))
            length += 1
        if t in turns:
            dr, dc = (dc, -dr) if turns[t] == "D" else (-dc, dr)
            sides += turns[t]
            times.append(t)
            if sides.endswith(("LLL", "DDD")):
                hook = times[-3]
            elif len(sides) >= 5 and sides[-5:].count("L") in (1, 4):
                hook = max(hook, times[-5])


print(main())
