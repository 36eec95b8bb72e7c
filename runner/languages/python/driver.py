"""Runs the text that it is given as its choice; see Variants in runner/languages.h."""

import os
import sys

head, _, text = os.pread(5, os.fstat(5).st_size, 0).decode().partition("\n")
fuel = int(head)


def tick(line: int) -> bool:
    global fuel
    fuel -= 1
    if fuel <= 0:
        print(f"snakecheck: out of fuel on line {line}", file=sys.stderr)
        sys.exit(1)
    return True


# A module outlives a run, and the next run mostly has the same text.
compiled = vars(sys).setdefault("snakecheck_compiled", {})
try:
    if text not in compiled:
        compiled.clear()
        compiled[text] = compile(text, __file__, "exec")
    exec(compiled[text], {"__name__": "__main__", "__file__": __file__, "snakecheck_tick": tick})
except Exception:  # A traceback would take longer than the run.
    sys.exit(1)
