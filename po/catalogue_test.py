"""Every message has a Korean translation with the same values in it, and no translation is idle.

Usage: catalogue_test.py PROGRAM
"""

import json
import pathlib
import re
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
FOLDERS = ["runner", "search", "explain", "classroom", "puzzles", "report", "cli"]


def entries(catalogue: str) -> dict[str, str]:
    def text(quoted: str) -> str:
        return "".join(json.loads(line) for line in quoted.splitlines())

    found = re.findall(r'^msgid ((?:".*\n)+)msgstr ((?:".*\n)+)', catalogue, re.MULTILINE)
    return {text(message): text(korean) for message, korean in found if text(message)}


def mistakes(program: str) -> list[str]:
    faults = json.loads(subprocess.check_output([program, "faults", "--json"]))["faults"]
    return [fault["mistake"] for fault in faults]


def messages(program: str) -> list[str]:
    sources = sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*.cpp"))
    marked = subprocess.check_output(
        ["xgettext", "--from-code=UTF-8", "--keyword=", "--keyword=tr", "--keyword=to_translate",
         "--omit-header", "--output=-", *sources], encoding="utf-8")
    # The verdicts are below the layer that translates.
    verdicts = re.search("kVerdictNames{(.*?)}", (ROOT / "common/verdict.cpp").read_text(), re.S)
    assert verdicts
    return [*entries(marked), *re.findall('"(.*?)"', verdicts[1]), *mistakes(program)]


def values_in(message: str) -> list[str]:
    fields = re.findall(r"{(\d*)[^}]*}", message)
    return sorted({field or str(place) for place, field in enumerate(fields)})


def main() -> int:
    korean = entries((ROOT / "po/ko.po").read_text(encoding="utf-8"))
    wanted = messages(sys.argv[1])
    faults = [f"not translated: {one!r}" for one in wanted if not korean.get(one)]
    faults += [f"not used: {one!r}" for one in korean if one not in wanted]
    faults += [f"other values: {one!r}" for one in korean
               if values_in(one) != values_in(korean[one])]
    print("\n".join(faults) or f"all {len(wanted)} messages are translated")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
