import sys
from collections import deque


def main():
    n = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = dict(input().split() for _ in range(int(input())))
    body = deque([(1, 1)])
    down, right = 0, 1
    for now in range(1, 10001):
        head = (body[0][0] + down, body[0][1] + right)
        if min(head) < 1 or max(head) > n or head in list(body)[:-1]:
            print(now)
            sys.exit()
        body.appendleft(head)
        if head in apples:
            apples.remove(head)
        else:
            body.pop()
        if str(now) in turns:
            down, right = (right, -down) if turns[str(now)] == "D" else (-right, down)


main()
