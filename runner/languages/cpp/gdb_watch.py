"""Runs inside GDB, and prints a program's variables. runner/watch.h has the format."""

import array
import functools
import itertools
import json
import os
from typing import Any

import gdb  # type: ignore

DEEPEST = 4
LONGEST = 20_000
MOST_BYTES = 1 << 20
SHORT = 16
WHOLE_NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM)

with open("snakecheck_watch.txt") as settings:
    most_hits, only_line = map(int, settings.read().split())
shown: "dict[str, str]" = {}


def without_equal_end(items: "list[Any]") -> "list[Any]":
    end = len(items)
    while end > 1 and items[end - 2] == items[-1]:
        end -= 1
    return items[:end] + ["..."] if len(items) > SHORT and end < len(items) - 1 else items


@functools.lru_cache(maxsize=1024)
def table_in(data: bytes, code: str, sides: "tuple[int, ...]") -> "list[Any]":
    if len(sides) == 1 or not data:
        return without_equal_end(array.array(code, data).tolist())
    row = len(data) // sides[0]
    return without_equal_end([table_in(data[start:start + row], code, sides[1:])
                              for start in range(0, len(data), row)])


def encoded_array(first: Any, count: int, depth: int) -> Any:
    """`first` points to `count` items. A table of numbers is read from memory in one piece."""
    item = first.type.strip_typedefs().target().strip_typedefs()
    size = count * item.sizeof
    if not 0 <= count <= LONGEST or size > MOST_BYTES:
        return None
    sides = [count]
    while item.code == gdb.TYPE_CODE_ARRAY:
        sides.append(item.range()[1] + 1)
        item = item.target().strip_typedefs()
    if item.code not in WHOLE_NUMBERS or item.sizeof > 8 or count == 0:
        return None if count > 1000 else without_equal_end(
            [encoded(first[i], depth + 1) for i in range(count)])
    code = {1: "b", 2: "h", 4: "i", 8: "q"}[item.sizeof]
    data = gdb.selected_inferior().read_memory(first, size).tobytes()
    return table_in(data, code.upper() if "unsigned" in str(item) else code, tuple(sides))


def encoded_class(value: Any, name: str, depth: int) -> Any:
    if name.startswith("std::vector<") and not name.startswith("std::vector<bool"):
        start = value["_M_impl"]["_M_start"]
        return encoded_array(start, int(value["_M_impl"]["_M_finish"] - start), depth)
    if name.startswith("std::array<"):
        return encoded(value["_M_elems"], depth)
    if name.startswith("std::pair<"):
        return {field: encoded(value[field], depth + 1) for field in ("first", "second")}
    if not name.startswith("std::"):
        return {field.name: encoded(value[field], depth + 1) for field in value.type.fields()
                if field.name and hasattr(field, "bitpos")}
    printer = gdb.default_visualizer(value)
    if not hasattr(printer, "children"):
        return json.loads(str(value)) if "basic_string<" in name else None
    children = list(itertools.islice(printer.children(), 2001))
    items = [encoded(gdb.Value(child), depth + 1) for _, child in children]
    if getattr(printer, "display_hint", str)() == "map":
        items = list(zip(items[::2], items[1::2]))
    return without_equal_end(items) if len(children) <= 2000 else None


def encoded(value: Any, depth: int) -> Any:
    kind = value.type.strip_typedefs()
    if kind.code in WHOLE_NUMBERS:
        return int(value)
    if kind.code == gdb.TYPE_CODE_FLT:
        return str(value)
    if depth == DEEPEST:
        return None
    if kind.code == gdb.TYPE_CODE_REF:
        return encoded(value.referenced_value(), depth)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return encoded_array(value[0].address, kind.range()[1] + 1, depth)
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return encoded_class(value.cast(kind), kind.unqualified().name or "", depth)
    return None


def text_of(symbol: Any, frame: Any) -> str:
    try:
        value = symbol.value(frame)
        return json.dumps(encoded(value.dereference() if symbol.name == "this" else value, 0))
    except (gdb.error, RuntimeError, ValueError, OverflowError):  # It may hold anything as yet.
        return "null"


def is_own_variable(symbol: Any) -> bool:
    is_ours = symbol.symtab is not None and "snakecheck_solution" in symbol.symtab.filename
    return bool(is_ours and (symbol.is_variable or symbol.is_argument))


def report(line: int) -> None:
    global shown
    frame = gdb.newest_frame()
    symbols = list(own_globals)
    block = frame.block()
    while not block.is_static:
        symbols[len(own_globals):len(own_globals)] = [
            one for one in block if is_own_variable(one) and one.line < line]
        block = block.superblock
    now = {symbol.name: text_of(symbol, frame) for symbol in symbols}
    changes = [f"{json.dumps(name)}:{now.get(name, 'null')}" for name in {**shown, **now}
               if now.get(name, "null") != shown.get(name, "null")]
    shown = now
    depth = -int(frame.read_register("sp"))  # The stack grows down, and unwinding it is slow.
    os.write(1, f"\n@@watch [{line},{depth},{{{','.join(changes)}}}]\n".encode())


class Line(gdb.Breakpoint):  # type: ignore
    def __init__(self, line: int, address: int) -> None:
        super().__init__(f"*{address}", internal=True)
        self.line = line
        self.hits = 0

    def stop(self) -> bool:
        """A breakpoint can be turned off only while the program is stopped."""
        report(self.line)
        self.hits += 1
        return self.hits >= most_hits


def is_running() -> bool:
    return bool(gdb.selected_inferior().pid)


for setting in ("startup-with-shell off", "breakpoint always-inserted on", "print elements 0"):
    gdb.execute("set " + setting)
source = gdb.lookup_global_symbol("main").symtab
own_globals = [one for block in (source.global_block(), source.static_block()) for one in block
               if is_own_variable(one)]
starts: "dict[int, int]" = {}
for entry in source.linetable():
    if entry.line > 0 and only_line in (0, entry.line):
        starts[entry.line] = min(entry.pc, starts.get(entry.line, entry.pc))
lines = [Line(line, address) for line, address in starts.items()]
gdb.execute("run", to_string=True)
while is_running():
    for spent in lines:
        spent.enabled = spent.hits < most_hits
    gdb.execute("continue", to_string=True)
