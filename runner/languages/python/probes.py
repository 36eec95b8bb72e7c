"""Puts probes into a solution's syntax tree. runner/trace.h has the protocol.

Run as a program, it prints the sites of the file that it is given.
"""

import ast
import builtins
import operator
import os
import struct
import sys
from typing import Any, Callable

TRACE = 5
FAR = 1 << 31
TESTS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
    ast.Eq: operator.eq, ast.NotEq: operator.ne,
}


class Probe:
    __slots__ = ("lines", "test", "hits", "second", "left", "right", "distance")

    def __init__(self, line: int, test: Callable[[Any, Any], Any] = operator.eq) -> None:
        self.lines = [line]
        self.test = test
        self.hits = self.second = self.left = self.right = 0
        self.distance = FAR


PROBES: list[Probe] = []
BRANCHES: list[tuple[int, int, int]] = []
clock = NO_CLOCK = Probe(0)


def arrive(site: int) -> None:
    probe = PROBES[site]
    probe.hits += 1
    probe.second = clock.hits


def compare(site: int, left: Any, right: Any) -> Any:
    probe = PROBES[site]
    probe.hits += 1
    if type(left) is int is type(right):
        if abs(left - right) <= probe.distance:
            probe.distance = abs(left - right)
            probe.second, probe.left, probe.right = clock.hits, left, right
    elif type(left) in (tuple, list) and type(left) is type(right):
        compare_items(probe, left, right)
    return probe.test(left, right)


def compare_items(probe: Probe, left: Any, right: Any) -> None:
    """Two cells are as near as their coordinates, and differ by the first that does."""
    pairs = [(a, b) for a, b in zip(left[:3], right) if type(a) is int is type(b)]
    distance = sum(abs(a - b) for a, b in pairs)
    if pairs and distance <= probe.distance:
        probe.distance, probe.second = distance, clock.hits
        probe.left, probe.right = next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])


def call(name: str, probe: Probe, *operands: ast.expr) -> ast.expr:
    PROBES.append(probe)
    function = ast.Name(f"snakecheck_{name}", ast.Load())
    return ast.Call(function, [ast.Constant(len(PROBES) - 1), *operands], [])


def note_branch(statement: ast.If, site_before: int) -> None:
    """Its body has its probes already. Only one of nothing but a string starts with none."""
    first = statement.body[0]
    if isinstance(first, ast.Expr) and isinstance(first.value, ast.Call):
        BRANCHES.append((statement.lineno, site_before, ast.literal_eval(first.value.args[0])))


def with_probes(statements: list[ast.stmt]) -> list[ast.stmt]:
    """One probe stands for a stretch of statements, up to one that has a body."""
    changed: list[ast.stmt] = []
    probe = None
    for statement in statements:
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if probe is not None:
            probe.lines.append(statement.lineno)
        elif not is_text and getattr(statement, "module", "") != "__future__":
            probe = Probe(statement.lineno)
            changed.append(ast.copy_location(ast.Expr(call("arrive", probe)), statement))
        if isinstance(statement, ast.If) and probe is not None:
            note_branch(statement, PROBES.index(probe))
        changed.append(statement)
        if hasattr(statement, "body"):
            probe = None
    return changed


class Instrumenter(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.If) and not node.orelse:
            node.orelse = [ast.copy_location(ast.Pass(), node)]
        for field in ("body", "orelse", "finalbody"):
            if isinstance(getattr(node, field, None), list):
                setattr(node, field, with_probes(getattr(node, field)))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        operands = [node.left, *node.comparators]
        # The middle of a chain would be evaluated twice.
        if (any(type(test) not in TESTS for test in node.ops)
                or any(isinstance(part, (ast.Call, ast.NamedExpr))
                       for middle in operands[1:-1] for part in ast.walk(middle))):
            return node
        links = [call("compare", Probe(node.lineno, TESTS[type(test)]), left, right)
                 for test, left, right in zip(node.ops, operands, operands[1:])]
        whole = links[0] if len(links) == 1 else ast.BoolOp(ast.And(), links)
        return ast.copy_location(whole, node)


def instrument(tree: ast.Module) -> None:
    ast.fix_missing_locations(Instrumenter().visit(tree))
    vars(builtins).update(snakecheck_arrive=arrive, snakecheck_compare=compare)


def begin() -> None:
    global clock
    site = int.from_bytes(os.pread(TRACE, 4, 0), sys.byteorder)
    clock = PROBES[site] if site < len(PROBES) else NO_CLOCK
    for probe in PROBES:
        probe.hits = probe.second = probe.left = probe.right = 0
        probe.distance = FAR


def end() -> None:
    numbers = [number % (2 * FAR) for site, probe in enumerate(PROBES) if probe.hits
               for number in (site, probe.hits, probe.second, probe.left, probe.right)]
    os.pwrite(TRACE, struct.pack(f"{len(numbers)}I", *numbers), 0)


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as source:
        instrument(ast.parse(source.read()))
    for number, each in enumerate(PROBES):
        for line in each.lines:
            print(number, line)
    for branch in BRANCHES:
        print("branch", *branch)
