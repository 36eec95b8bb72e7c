"""Runs a solution under sys.settrace, and prints its variables. runner/watch.h has the format."""

import collections
import json
import os
import runpy
import sys
import threading
import traceback
import types
from typing import Any, Callable, Optional

DEEPEST = 4
LONGEST = 20_000
SHORT = 16
MOST_BITS = 1000
CONTAINERS = (list, tuple, set, frozenset, collections.deque, bytearray)

with open("snakecheck_watch.txt") as settings:
    most_hits, only_line = map(int, settings.read().split())
log = os.dup(1)
hits: "collections.Counter[int]" = collections.Counter()
shown: "dict[str, str]" = {}


def without_equal_end(items: "list[Any]") -> "list[Any]":
    end = len(items)
    while end > 1 and items[end - 2] == items[-1]:
        end -= 1
    return items[:end] + ["..."] if len(items) > SHORT and end < len(items) - 1 else items


def encoded(value: object, depth: int = 0) -> Any:
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        return f"a number of {value.bit_length()} bits"
    if isinstance(value, (int, str)):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 2**53 else str(value)
    if isinstance(value, dict):
        value = list(value.items())
    if depth == DEEPEST:
        return None
    if isinstance(value, CONTAINERS) and len(value) <= LONGEST:
        return without_equal_end([item if type(item) is int and item.bit_length() <= MOST_BITS
                                  else encoded(item, depth + 1) for item in value])
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        return {name: encoded(field, depth + 1) for name, field in vars(value).items()}
    return None


def report(frame: types.FrameType) -> None:
    global shown
    visible = {**frame.f_globals, **frame.f_locals}
    now = {name: json.dumps(encoded(value)) for name, value in visible.items()
           if not name.startswith("__")}
    changes = [f"{json.dumps(name)}:{now.get(name, 'null')}" for name in {**shown, **now}
               if now.get(name, "null") != shown.get(name, "null")]
    shown = now
    depth = sum(1 for _ in traceback.walk_stack(frame))
    os.write(log, f"\n@@watch [{frame.f_lineno},{depth},{{{','.join(changes)}}}]\n".encode())


def trace(frame: types.FrameType, event: str, _: object) -> Optional[Callable[..., Any]]:
    code = frame.f_code
    is_comprehension = code.co_name.startswith("<") and code.co_name != "<module>"
    if code.co_filename != path or is_comprehension:
        return None
    if event == "line" and only_line in (0, frame.f_lineno):
        hits[frame.f_lineno] += 1
        if hits[frame.f_lineno] <= most_hits:
            report(frame)
    return trace


del sys.argv[0]
path = os.path.abspath(sys.argv[0])
sys.path[0] = os.getcwd()
threading.settrace(trace)
sys.settrace(trace)
runpy.run_path(path, run_name="__main__")
