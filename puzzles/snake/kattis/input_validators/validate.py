#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid case in the strict format, and otherwise with 43."""

import re
import sys

NUMBER = "(0|[1-9][0-9]{0,5})"


def require(holds: bool, rule: str) -> None:
    if not holds:
        print(rule, file=sys.stderr)
        sys.exit(43)


def main() -> None:
    lines = sys.stdin.buffer.read().decode("latin-1").split("\n")
    require(lines.pop() == "", "the last line must end with a line feed")
    lines.reverse()

    def numbers(pattern: str, what: str, least: int, most: int) -> "tuple[int, ...]":
        found = re.fullmatch(pattern, lines.pop()) if lines else None
        values = tuple(map(int, found.groups())) if found else ()
        require(bool(values), f"{what} is missing or malformed")
        require(least <= min(values) and max(values) <= most, f"{what} must be {least} to {most}")
        return values

    side = numbers(NUMBER, "N", 2, 100)[0]
    count = numbers(NUMBER, "K", 0, 100)[0]
    apples = {numbers(f"{NUMBER} {NUMBER}", "an apple", 1, side) for _ in range(count)}
    require(len(apples - {(1, 1)}) == count, "apples must be distinct, and none at the start")
    second = 0
    for _ in range(numbers(NUMBER, "L", 1, 100)[0]):
        second = numbers(f"{NUMBER} [LD]", "a turn", second + 1, 10000)[0]
    require(not lines, "nothing may follow the last turn")
    sys.exit(42)


main()
