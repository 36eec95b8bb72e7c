"""Compiles a Python solution once and forks for each request.

The protocol is in os/server_pool.h.
"""

import ast
import atexit
import contextlib
import importlib
import os
import signal
import sys
import threading
import traceback
import types

REQUESTS = 3
REPLIES = 4


def preload(tree: ast.Module) -> None:
    """Imports ahead of the fork what the solution will import."""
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


def run(code: types.CodeType) -> int:
    """Runs the solution as the interpreter would, up to its exit code."""
    module = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    sys.modules["__main__"] = module
    sys.argv = [code.co_filename]
    exit_code = 0
    try:
        exec(code, module.__dict__)
    except SystemExit as request:
        if request.code is not None:
            exit_code = request.code if isinstance(request.code, int) else 1
    except BaseException:
        traceback.print_exc()
        exit_code = 1
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    # A file that the solution opened on standard output may hold the answer.
    for stream in [*module.__dict__.values(), sys.stdout, sys.stderr]:
        if type(stream).__module__ in ("_io", "io"):
            with contextlib.suppress(Exception):
                stream.flush()
    return exit_code


def serve(path: str) -> None:
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), path)
    code = compile(tree, path, "exec")
    preload(tree)
    os.write(REPLIES, b"0 0\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.close(REQUESTS)
            os.close(REPLIES)
            os._exit(run(code) & 0xFF)
        _, status, usage = os.wait4(child, 0)
        with contextlib.suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        os.write(REPLIES, b"%d %d\n" % (status, usage.ru_maxrss))


if __name__ == "__main__":
    serve(sys.argv[1])
