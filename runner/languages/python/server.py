"""Compiles a Python solution once, and runs it for each request. The protocol is in os/server.h.

It forks for each request. Given "in-place", the child goes on to serve further requests, each in
new globals, for as long as a run leaves nothing behind that it cannot undo. A hook is a module
that hears of each run: probes.py traces it, and choices.py steers it.
"""

import ast
import atexit
import builtins
import contextlib
import gc
import importlib
import os
import resource
import signal
import sys
import threading
import traceback
import types

REQUESTS = 3
REPLIES = 4
MOST_KIBIBYTES = 100 * 1024
# Below the solution's, and counted against its recursion limit. Up to 3.11, so is `exec` itself.
OWN_FRAMES = 5 if sys.version_info >= (3, 12) else 6

hook: "types.ModuleType | None" = None
arguments: "tuple[str, ...]" = ()


def is_beside(module: object) -> bool:
    return str(getattr(module, "__file__", "")).startswith(os.getcwd())


def preload(tree: ast.Module) -> None:
    """Imports ahead of the fork what the solution will import from the library."""
    names: list[str] = []
    for node in tree.body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    for name in names:
        # The solution's own import will report a failure.
        with contextlib.suppress(Exception):
            importlib.import_module(name)


def exit_code_of(code: types.CodeType, module: types.ModuleType) -> int:
    try:
        exec(code, module.__dict__)
    except SystemExit as request:
        if request.code is not None:
            return request.code if isinstance(request.code, int) else 1
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def run(code: types.CodeType) -> int:
    """Runs the solution as the interpreter would, up to its exit code."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename, *arguments]
    if hook:
        hook.begin()
    exit_code = exit_code_of(code, module)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    if hook:
        hook.end()
    # In the order of the interpreter's shutdown: a file of the solution's may hold the answer too.
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, *module.__dict__.values()]:
        if type(stream).__module__ == "_io":
            with contextlib.suppress(Exception):
                stream.flush()
    module.__dict__.clear()
    return exit_code & 0xFF


def run_in_place(code: types.CodeType) -> int:
    """Serves requests, up to a run that spoils this process. Returns that run's exit code."""
    spares = [os.dup(number) for number in range(3)]
    names = dict(vars(builtins))
    known = set(sys.modules)
    errors = sys.stderr
    while True:
        for number, spare in enumerate(spares):
            os.dup2(spare, number)
        for name, number, mode in (("stdin", 0, "r"), ("stdout", 1, "w")):
            stream = open(number, mode, 8192, "utf-8", newline="\n", closefd=False)
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
        sys.setrecursionlimit(1000 + OWN_FRAMES)
        exit_code = run(code)
        sys.stdin = sys.stdout = sys.stderr = errors  # Closes the solution's own files now.
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        if len(sys.modules) != len(known):
            if any(is_beside(sys.modules[name]) for name in set(sys.modules) - known):
                return exit_code
            known = set(sys.modules)
        if (peak > MOST_KIBIBYTES or errors.closed or threading.active_count() > 1
                or vars(builtins) != names):
            return exit_code
        os.write(REPLIES, b"%d %d\n" % (exit_code << 8, peak))
        if not os.read(REQUESTS, 1):
            return 0


def serve(path: str, way: str, hook_name: str, *programs_arguments: str) -> None:
    global hook, arguments
    arguments = programs_arguments
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), path)
    if hook_name != "none":
        hook = importlib.import_module(hook_name)
        hook.instrument(tree)
    code = compile(tree, os.path.abspath(path), "exec")
    del sys.path[0]
    preload(tree)
    sys.path.insert(0, os.getcwd())
    sys.setrecursionlimit(1000 + OWN_FRAMES - 1)
    getattr(gc, "freeze", gc.collect)()
    os.write(REPLIES, b"0 0\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os._exit(run_in_place(code) if way == "in-place" else run(code))
        _, status, usage = os.wait4(child, 0)
        with contextlib.suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        os.write(REPLIES, b"%d %d\n" % (status, usage.ru_maxrss))


if __name__ == "__main__":
    # The solution will take this module's name, and must not take its globals along.
    sys.modules["snakecheck_server"] = sys.modules["__main__"]
    serve(*sys.argv[1:])
