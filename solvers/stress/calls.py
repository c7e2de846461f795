"""Calling a solution that is a function: the arguments, and how each language is handed them."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from puzzles.kind import CallForm, Judge, MazeForm
from solvers.stress.suite import Trial

ANSWER_MARK = "fewest-answer:"  # the callers print it, so that a solution may print what it likes
CALLERS = Path(__file__).with_name("callers")

Arguments = dict[str, Any]  # by name, in order


def arguments_of(judge: Judge, trial: Trial) -> Arguments | None:
    """None for a judge whose solutions are whole programs."""
    call = judge.form(CallForm)
    maze = judge.form(MazeForm)
    names: tuple[str, ...] = ()
    if call:
        names = call.numbers + call.lists
    elif maze and not maze.header:
        names = ("maps",)
    return dict(zip(names, json.loads(f"[{judge.write(trial)}]"), strict=True)) if names else None


def as_words(arguments: Arguments) -> str:
    """For a language without JSON: each list is its length, and then its items."""

    def words(value: object) -> Iterator[str]:
        if isinstance(value, list):
            yield str(len(value))
            for item in value:
                yield from words(item)
        else:
            yield str(value)

    return " ".join(word for value in arguments.values() for word in words(value)) + "\n"


def _caller(suffix: str) -> str:
    return (CALLERS / f"caller.{suffix}").read_text("utf-8")


def _without_macros(source: str) -> str:
    """A solution's `#define endl "\\n"` or `#define int long long` must not reach its caller."""
    names = re.findall(r"^\s*#\s*define\s+(\w+)", source, re.MULTILINE)
    return "".join(f"\n#undef {name}" for name in ("main", *names)) + "\n"


def cpp_caller(source: str) -> str:
    """What follows the solution in its file."""
    is_method = re.search(r"\b(?:class|struct)\s+Solution\b", source)
    function = "&Solution::solution" if is_method else "solution"
    return _without_macros(source) + _caller("cpp").replace("FEWEST_SOLUTION", function)


def c_caller(source: str, example: Arguments) -> str:
    """C is given each list's length after it, and a table's rows and columns."""
    reading = []
    passed = []
    for name, value in example.items():
        first = value[0] if isinstance(value, list) and value else 0
        if not isinstance(value, list):
            reading.append(f"int a_{name} = fewest_number();")
            passed.append(f"a_{name}")
            continue
        reader = {list: "table", str: "texts", int: "list"}[type(first)]
        reading.append(f"int n_{name} = 0, m_{name} = 0;")
        reading.append(f"void *a_{name} = fewest_{reader}(&n_{name}, &m_{name});")
        passed += [f"a_{name}", f"n_{name}", *([f"m_{name}"] if reader == "table" else [])]
    call = f"{' '.join(reading)} long long answer = solution({', '.join(passed)});"
    return _without_macros(source) + _caller("c").replace("FEWEST_CALL", call)


def rust_caller(source: str, example: Arguments) -> str:
    """Each argument's type is inferred from the function."""
    owner = "Solution::" if re.search(r"\bimpl\s+Solution\b", source) else ""
    passed = ", ".join(["FewestRead::read(words)"] * len(example))
    return _caller("rs").replace("FEWEST_CALL", f"{owner}solution({passed})")


def javascript_caller(is_module: bool) -> str:
    fs = "import * as fewestFs from 'node:fs'" if is_module else "const fewestFs = require('fs')"
    return f"\n;{fs};\n{_caller('js')}"
