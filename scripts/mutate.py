#!/usr/bin/env python3
"""Mutation testing of core/: makes one small change at a time to a copy, and runs the harness.

A mutant is killed only if a search reports a counterexample or a unit test fails. Exits 1 if a
search ends in any other way, if a mutant survives that scripts/equivalent_mutants.txt does not
explain, or if that file explains one that does not survive.
"""

import argparse
import collections
import concurrent.futures
import dataclasses
import json
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator

ROOT = pathlib.Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"

SIMULATOR = ["engine.h", "run.h", "lines.h", "line_grid.h", "word_grid.h", "footprint.h",
             "apple_sets.h", "vector_grid.h", "simulator.cpp"]
READER = ["case.cpp", "encoding.cpp", "text.cpp", "words.cpp"]

# Assertions and a fill pattern turn stray indexes and uncleared memory into failures.
FLAGS = ["-std=c++20", "-O0", "-w", "-D_GLIBCXX_ASSERTIONS", "-ftrivial-auto-var-init=pattern"]

SWAPS = {
    " < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ", " == ": " != ", " != ": " == ",
    " + ": " - ", " - ": " + ", " * ": " + ", " / ": " % ", " % ": " / ", " += ": " -= ",
    " -= ": " += ", " && ": " || ", " || ": " && ", " & ": " | ", " | ": " & ", " ^ ": " & ",
    " ^= ": " |= ", " |= ": " = ", " &= ": " |= ", " << ": " >> ", " >> ": " << ",
    "std::min": "std::max", "std::max": "std::min",
}
NO_REPORT = "ends a search with no report"
INERT = re.compile(r"""//.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^#.*""")
NUMBER = re.compile(r"(?<![\w.])\d+\b")
STATEMENT = re.compile(
    r" +(?:(?:if|for) \(.*\) )?(?:break|\+\+|--|[\w.\[\]]+(?:\(| [-+|&^]?= )).*;")


@dataclasses.dataclass(frozen=True)
class Mutant:
    file: str
    number: int
    line: str

    @property
    def key(self) -> str:
        return f"{self.file}: {self.line.strip()}"


def changes_of(line: str) -> Iterator[str]:
    code = INERT.sub(lambda inert: "?" * len(inert[0]), line)
    for old, new in SWAPS.items():
        for found in re.finditer(re.escape(old), code):
            yield line[:found.start()] + new + line[found.end():]
    for found in NUMBER.finditer(code):
        value = int(found[0])
        yield line[:found.start()] + str(0 if value == 1 else value + 1) + line[found.end():]
    if STATEMENT.fullmatch(code):
        yield f"/* {line.strip()} */"


def path_of(file: str) -> str:
    return f"common/{file}" if file == "encoding.cpp" else f"core/{file}"


def mutants_of(file: str) -> list[Mutant]:
    lines = (ROOT / path_of(file)).read_text().splitlines()
    return [Mutant(file, i, new) for i, line in enumerate(lines) for new in changes_of(line)]


def link_command(program: str) -> list[str]:
    """The compiler and the objects and libraries of a program of the release build."""
    commands = subprocess.check_output(["ninja", "-t", "commands", "-s", program], cwd=BUILD)
    words = shlex.split(commands.decode().split("&&")[1])
    output = words.index("-o")
    return words[:output] + words[output + 2:] + (["-fuse-ld=lld"] if shutil.which("lld") else [])


def limited(command: list[str], seconds: int = 120) -> subprocess.CompletedProcess[bytes]:
    """The limits are for mutants that loop, or grow without end. Waiting for a core is free."""
    words = ["prlimit", f"--cpu={seconds}", f"--as={1 << 32}", *command]
    return subprocess.run(words, cwd=BUILD, capture_output=True)


def succeeds(command: list[str], seconds: int = 120) -> bool:
    return limited(command, seconds).returncode == 0


def fate_of(mutant: Mutant, links: dict[str, list[str]]) -> str:
    """Only what holds the changed file is compiled; it takes the place of the build's own."""
    with tempfile.TemporaryDirectory() as scratch:
        for folder in ("common", "core"):
            shutil.copytree(ROOT / folder, f"{scratch}/{folder}")
        copy = pathlib.Path(scratch, path_of(mutant.file))
        lines = copy.read_text().splitlines()
        lines[mutant.number] = mutant.line
        copy.write_text("\n".join(lines) + "\n")

        def compiled(source: pathlib.Path) -> bool:
            objects.append(f"{scratch}/{source.stem}.o")
            return succeeds([links["snakecheck"][0], *FLAGS, f"-I{scratch}", f"-I{ROOT}", "-c",
                             str(source), "-o", objects[-1]])

        def linked(program: str) -> str:
            compiler, *rest = links[program]
            subprocess.run([compiler, *objects, *rest, "-o", f"{scratch}/{program}"], cwd=BUILD,
                           check=True)
            return f"{scratch}/{program}"

        def fate_in(program: str, name: str, *search: str) -> str:
            # A counterexample is enough, so no time goes into shrinking.
            quick = ["--jobs", "1", "--seed", "1", "--shrink-for", "1ms", "--out", scratch]
            done = limited([program, *search, *quick, "--json"])
            if done.returncode == 0:
                return ""
            is_reported = done.returncode == 1 and json.loads(done.stdout)["counterexample"]
            return f"killed by {name}" if is_reported else NO_REPORT

        objects: list[str] = []
        if not compiled(copy if copy.suffix == ".cpp" else copy.with_name("simulator.cpp")):
            return "does not compile"
        if mutant.file in SIMULATOR:
            if fate := fate_in(linked("snakecheck"), "the suite", "check", "--runs", "60"):
                return fate
            if not compiled(ROOT / "snake" / "engines.cpp"):
                return "does not compile"
            program = linked("snakecheck")
            if fate := (fate_in(program, "enumeration", "exhaust", "--size", "8")
                        or fate_in(program, "swarm cases", "check", "--runs", "5000")):
                return fate
            objects.pop()
        return "survives" if succeeds([linked("core_test")], 2) else "killed by the unit tests"


def read_equivalents() -> set[str]:
    lines = (ROOT / "scripts" / "equivalent_mutants.txt").read_text().splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", default=SIMULATOR + READER, help="files of core/")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    subprocess.run([ROOT / "run", "--version"], check=True)
    subprocess.run(["ninja", "core_test"], cwd=BUILD, check=True)
    links = {program: link_command(program) for program in ("snakecheck", "core_test")}
    for file in ("engine.h", "text.cpp"):
        unchanged = Mutant(file, 0, (ROOT / path_of(file)).read_text().splitlines()[0])
        if fate_of(unchanged, links) != "survives":
            sys.exit("the harness fails on the unchanged code, so a kill would mean nothing")

    mutants = [mutant for file in arguments.files for mutant in mutants_of(file)]
    equivalents = read_equivalents()
    unused = {key for key in equivalents if key.split(":")[0] in arguments.files}
    tally: collections.Counter[str] = collections.Counter()
    with concurrent.futures.ThreadPoolExecutor(arguments.jobs) as pool:
        for mutant, fate in zip(mutants, pool.map(lambda m: fate_of(m, links), mutants)):
            if fate == "survives" and mutant.key in equivalents:
                fate = "equivalent"
                unused.discard(mutant.key)
            tally[fate] += 1
            print(f"[{tally.total()}/{len(mutants)}] {fate}: {mutant.key}", flush=True)
    for key in sorted(unused):
        print(f"listed as equivalent, but no such mutant survives: {key}")
    print(json.dumps(tally, indent=1, sort_keys=True))
    return 1 if tally["survives"] or tally[NO_REPORT] or unused else 0


if __name__ == "__main__":
    sys.exit(main())
