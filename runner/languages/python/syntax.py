"""Prints the syntax of the program on standard input, as runner/syntax/syntax.h describes it."""

import ast
import itertools
import sys
from typing import Any, Iterator, List, Optional, Tuple

Span = Tuple[int, int]

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor, ast.While)
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)
UNTOUCHABLE = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.Pass)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

SOURCE = sys.stdin.buffer.read()
LINE_STARTS = [0, *itertools.accumulate(len(line) + 1 for line in SOURCE.split(b"\n"))]
WHOLE_FILE = (0, len(SOURCE))


def span_of(node: Any) -> Span:
    return (LINE_STARTS[node.lineno - 1] + node.col_offset,
            LINE_STARTS[node.end_lineno - 1] + node.end_col_offset)


def show(kind: str, span: Span, name: str = "") -> None:
    print(kind, *span, name)


def kind_of(statement: ast.stmt) -> str:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_docstring or isinstance(statement, UNTOUCHABLE):
        return "other"
    if isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
        return "definition"
    if isinstance(statement, LOOPS):
        return "loop"
    if isinstance(statement, JUMPS):
        return "jump"
    return "branch" if hasattr(statement, "body") or hasattr(statement, "cases") else "simple"


def is_elif(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and SOURCE.startswith(b"elif", span_of(node)[0])


def is_test(node: ast.AST) -> bool:
    is_negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return is_negation or isinstance(node, (ast.BoolOp, ast.Compare))


def show_block(owner: ast.AST, statements: List[ast.stmt]) -> None:
    begin = span_of(statements[0])[0]
    has_own_line = not SOURCE[LINE_STARTS[statements[0].lineno - 1]:begin].strip()
    kind = "block" if has_own_line else "single"
    if isinstance(owner, ast.ClassDef):
        kind = "members"
    elif isinstance(owner, FUNCTIONS) and has_own_line:
        kind = "body"
    show(kind, (begin, span_of(statements[-1])[1]))


def blocks_of(node: ast.AST) -> Iterator[List[ast.stmt]]:
    """An `elif` is no block of its own: its blocks belong to the first `if`."""
    for _, value in ast.iter_fields(node):
        if isinstance(value, list) and value and isinstance(value[0], ast.stmt):
            if not is_elif(value[0]):
                yield value


class Scope:
    """Where a name that is assigned here has a value."""

    def __init__(self, span: Span, is_function: bool = False, loop: Optional[ast.AST] = None):
        self.span = span
        self.is_function = is_function
        self.loop = loop

    def of(self, name: ast.Name) -> Span:
        """A local has none before its assignment, except in a later round of a loop."""
        return (span_of(self.loop or name)[0], self.span[1]) if self.is_function else self.span

    def inside(self, node: ast.AST) -> "Scope":
        if isinstance(node, FUNCTIONS):
            return Scope(span_of(node), is_function=True)
        if isinstance(node, (ast.Lambda, ast.ClassDef, *COMPREHENSIONS)):
            return Scope(span_of(node))
        if isinstance(node, LOOPS):
            return Scope(self.span, self.is_function, node)
        return self


def visit(node: ast.AST, scope: Scope, is_in_test: bool = False) -> None:
    if isinstance(node, ast.JoinedStr):  # Before Python 3.12, its parts have no true positions.
        return
    if isinstance(node, ast.stmt) and not is_elif(node):
        show(kind_of(node), span_of(node))
    if not isinstance(node, ast.Module):
        for statements in blocks_of(node):
            show_block(node, statements)
    if isinstance(node, ast.While):
        show("round", (span_of(node)[0], span_of(node)[0] + len("while")))
    if isinstance(node, ast.arg):
        show("variable", scope.span, node.arg)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        show("variable", scope.of(node), node.id)
    if isinstance(node, ast.Global):
        for name in node.names:
            show("variable", WHOLE_FILE, name)
    if is_test(node) and not is_in_test:
        show("test", span_of(node))

    for child in ast.iter_child_nodes(node):
        decides = isinstance(node, (ast.If, ast.While)) and child is node.test
        if decides:
            show("condition", span_of(child))
        visit(child, scope.inside(node), decides or is_test(node))


sys.setrecursionlimit(20000)
show("block", WHOLE_FILE)
visit(ast.parse(SOURCE.decode()), Scope(WHOLE_FILE))
