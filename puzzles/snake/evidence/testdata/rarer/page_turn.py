PAGE = 1440

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
old, new = {}, {(1, 1): 0}
row, column, down, right, length, now = 1, 1, 0, 1, 1, 0
while True:
    now += 1
    row, column = row + down, column + right
    last = new.get((row, column), old.get((row, column), -200))
    if not (0 < row <= n and 0 < column <= n) or now - last <= length:
        break
    if len(new) == PAGE:
        old, new = new, {}
    else:
        new[row, column] = now
    if (row, column) in apples:
        apples.remove((row, column))
        length += 1
    if str(now) in turns:
        down, right = (right, -down) if turns[str(now)] == "D" else (-right, down)
print(now)
