import sys


def pack(r, c):
    return (r * 101 + c).to_bytes(2, "big")


def main():
    read = sys.stdin.readline
    n = int(read())
    apples = {tuple(map(int, read().split())) for _ in range(int(read()))}
    turns = {}
    for _ in range(int(read())):
        x, side = read().split()
        turns[int(x)] = side
    body = bytearray(pack(1, 1))
    r, c, dr, dc, t = 1, 1, 0, 1, 0
    while True:
        t += 1
        r += dr
        c += dc
        if not (0 < r <= n and 0 < c <= n):
            return t
        head = pack(r, c)
        if body.find(head) % 2 == 0:
            return t
        body += head
        if (r, c) in apples:
            apples.discard((r, c))
        else:
            del body[:2]
        if t in turns:
            dr, dc = (dc, -dr) if turns[t] == "D" else (-dc, dr)


print(main())
