#!/usr/bin/env python3
"""Prints how blind search and fuzzing do on solutions with a rare mistake, as a Markdown table.

Each search has one core and its builds ready. Its time runs from the start of its processes to the
failure, and a miss counts as the whole time allowed.
"""

import argparse
import concurrent.futures
import json
import os
import pathlib
import statistics
import subprocess
import tempfile
import time
from typing import Any, NamedTuple

ROOT = pathlib.Path(__file__).resolve().parent.parent
RARE = sorted((ROOT / "puzzles/snake/evidence/testdata").glob("*/*.*"))


class Search(NamedTuple):
    found: bool
    runs: int
    seconds: float


def report_of(command: str, file: pathlib.Path, seed: int, *flags: str) -> Any:
    words = [str(ROOT / "build/release/snakecheck"), command, str(file), f"--seed={seed}",
             "--no-remembered", "--no-sanitize", "--shrink-for=1ms", "--json", *flags]
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode > 1:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)


def blind(file: pathlib.Path, seed: int, *flags: str) -> Search:
    start = time.monotonic()
    report = report_of("check", file, seed, *flags)
    found = report["counterexample"]
    return Search(bool(found), found["found_after"] if found else report["runs"],
                  time.monotonic() - start)


def fuzzing(file: pathlib.Path, seed: int, *flags: str) -> Search:
    with tempfile.TemporaryDirectory() as folder:
        report = report_of("fuzz", file, seed, "--stop-on-first", f"--dir={folder}", *flags)
        summary = json.loads(pathlib.Path(folder, "summary.json").read_text())
    return Search(report["verdict"] != "pass", report["executions"], summary["seconds"])


def cells(searches: list[Search]) -> str:
    return (f"{sum(one.found for one in searches)}"
            f" | {statistics.median(one.runs for one in searches):,.0f}"
            f" | {statistics.median(one.seconds for one in searches):.1f}")


def compare(files: list[pathlib.Path], seeds: int, seconds: float) -> None:
    flags = ("--jobs=1", f"--for={seconds}s")
    print("| Solution | Blind: found | runs | s | Fuzzing: found | runs | s |\n|---|" + "--:|" * 6)
    ratios = []
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for file in files:
            blind(file, 0, "--runs=1")
            jobs = [[pool.submit(search, file, seed + 1, *flags) for seed in range(seeds)]
                    for search in (blind, fuzzing)]
            first, second = ([one._replace(seconds=min(one.seconds, seconds))
                              for one in (job.result() for job in row)] for row in jobs)
            ratios += [guided.seconds / plain.seconds for plain, guided in zip(first, second)]
            print(f"| {file.name} | {cells(first)} | {cells(second)} |", flush=True)
    print(f"\nFuzzing's time over blind search's, the median: {statistics.median(ratios):.2f}")


def count_by_default(files: list[pathlib.Path]) -> None:
    checked = fuzzed = 0
    for file in files:
        first, second = blind(file, 1), fuzzing(file, 1, "--for=60s", "--jobs=2")
        print(f"{file.name}: check {first}, fuzz {second}", flush=True)
        checked, fuzzed = checked + first.found, fuzzed + second.found
    print(f"Of {len(files)}, the default check finds {checked} and a minute of fuzzing {fuzzed}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=pathlib.Path,
                        default=[file for file in RARE if file.suffix not in (".in", ".tsv")])
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=20, help="for each search")
    parser.add_argument("--defaults", action="store_true",
                        help="count what the default check and a minute of fuzzing find instead")
    arguments = parser.parse_args()
    subprocess.run([ROOT / "run", "fuzz", "--help"], check=True, stdout=subprocess.DEVNULL)
    if arguments.defaults:
        count_by_default(arguments.files)
    else:
        compare(arguments.files, arguments.seeds, arguments.seconds)


if __name__ == "__main__":
    main()
