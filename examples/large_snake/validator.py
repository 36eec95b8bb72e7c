"""Exits with 0 if the input is legal."""

import sys

words = sys.stdin.read().split()
assert 1 <= int(words[0]) <= 10**8, "L is out of range"
assert 0 <= int(words[1]) <= 1000, "N is out of range"
assert len(words) == 2 + 2 * int(words[1]), "there are not N turns"
assert all(1 <= int(wait) <= 2 * 10**8 for wait in words[2::2]), "T is out of range"
assert all(side in ("L", "R") for side in words[3::2]), "a turn is neither L nor R"
