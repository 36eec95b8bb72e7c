"""Takes INPUT OUTPUT ANSWER, as testlib's checkers do. Exit code 1 means a wrong answer."""

import sys
from pathlib import Path

given, output, answer = (Path(file).read_text().split() for file in sys.argv[1:4])
count, target, *numbers = map(int, given)


def reject(reason: str) -> None:
    print(reason, file=sys.stderr)
    sys.exit(1)


if output == ["-1"]:
    if answer != ["-1"]:
        reject("there is a pair")
elif len(output) != 2 or not all(word.isdecimal() and 1 <= int(word) <= count for word in output):
    reject("that is not two places")
elif int(output[0]) == int(output[1]):
    reject("the two places are the same")
elif sum(numbers[int(word) - 1] for word in output) != target:
    reject("their sum is not K")
