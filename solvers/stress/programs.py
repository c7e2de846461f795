"""From a solution's file to the command that runs it."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.sources import read_file
from solvers.stress.processes import Runner

ANSWER_MARK = "fewest-answer:"  # the callers print it, so that a solution may print what it likes
_CALLERS = Path(__file__).with_name("callers")
_CHECK_PYTHON = """
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
"""
_SECONDS_TO_COMPILE = 120


class CompileError(Exception):
    """The solution can't be built. The message is for its author, often the compiler's own."""


class Program(NamedTuple):
    """A solution that is ready to run, and the folder to run it in."""

    command: tuple[str, ...]
    folder: Path | None = None
    is_called: bool = False  # by a caller of ours, which reads plain numbers


class _Source(NamedTuple):
    path: Path
    text: str
    folder: Path
    is_called: bool


_Recipe = tuple[list[object], list[object]]  # the command that compiles or checks, and that runs


def _tool(language: str, *names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise InputError(f"{language} needs {names[0]}, which is not on the PATH")


def _python(source: _Source) -> _Recipe:
    python = sys.executable
    if launcher := shutil.which("python3"):
        # A version manager's shim would add its own start-up to every run.
        asked = [launcher, "-c", "import sys; print(sys.executable)"]
        python = subprocess.run(asked, capture_output=True, text=True).stdout.strip() or python
    caller = [_CALLERS / "caller.py.txt"] if source.is_called else []
    return [python, "-c", _CHECK_PYTHON, source.path], [python, "-B", *caller, source.path]


def _javascript(source: _Source) -> _Recipe:
    node = _tool("JavaScript", "node", "nodejs")
    # A copy, away from any package.json that would change how it is loaded.
    is_module = re.search(r"^\s*import\s", source.text, re.MULTILINE)
    copy = source.folder / ("solution.mjs" if is_module else "solution.cjs")
    caller = (_CALLERS / "caller.js").read_text("utf-8") if source.is_called else ""
    if is_module and caller:
        caller = f"import * as fewestFs from 'node:fs';\n{caller}"
    elif caller:
        caller = f"const fewestFs = require('fs');\n{caller}"
    copy.write_text(f"{source.text}\n;{caller}", "utf-8")
    return [node, "--check", copy], [node, copy]


def _native(source: _Source, compiler: str, standard: str, suffix: str) -> _Recipe:
    program = source.folder / "solution"
    files: list[object] = [source.path]
    if source.is_called:
        is_method = re.search(r"\b(?:class|struct)\s+Solution\b", source.text)
        function = "Solution().solution" if is_method else "solution"
        macros = [f"-DFEWEST_SOLUTION={function}", "-Dmain=fewest_unused_main"]
        files = [*macros, "-include", source.path, _CALLERS / f"caller.{suffix}"]
    return [compiler, "-O2", standard, "-DONLINE_JUDGE", *files, "-o", program, "-lm"], [program]


def _c(source: _Source) -> _Recipe:
    return _native(source, _tool("C", "gcc", "clang", "cc"), "-std=gnu11", "c")


def _cpp(source: _Source) -> _Recipe:
    return _native(source, _tool("C++", "g++", "clang++", "c++"), "-std=gnu++17", "cpp")


def _java(source: _Source) -> _Recipe:
    """The file may have any name, a package, and its `main` in a class of any name."""
    javac, java = _tool("Java", "javac"), _tool("Java", "java")
    code = re.sub(r'//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\])\'', "", source.text)
    classes, depth, entry = [], 0, None
    for token in re.finditer(r"[{}]|(public\s+(?:final\s+)?)?class\s+(\w+)|void\s+main\s*\(", code):
        depth += (token[0] == "{") - (token[0] == "}")
        if token[2] and not depth:
            classes.append((not token[1], token[2]))
        elif token[0].startswith("void") and classes:
            entry = entry or classes[-1][1]
    name = min(classes, key=lambda each: each[0])[1] if classes else "Main"
    package = "".join(f"{found}." for found in re.findall(r"\bpackage\s+([\w.]+)", code)[:1])
    copy = source.folder / f"{name}.java"
    copy.write_text(source.text, "utf-8")
    caller = [_CALLERS / "FewestCaller.java"] if source.is_called else []
    if source.is_called:
        has_solution = any(each == "Solution" for _, each in classes)
        main = ["FewestCaller", package + ("Solution" if has_solution else name)]
    else:
        main = [package + (entry or name)]
    return (
        [javac, "-encoding", "UTF-8", "-d", source.folder, copy, *caller],
        [java, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", source.folder, *main],
    )


_LANGUAGES: dict[str, Callable[[_Source], _Recipe]] = {
    ".py": _python,
    ".c": _c,
    **dict.fromkeys((".cpp", ".cc", ".cxx"), _cpp),
    ".java": _java,
    **dict.fromkeys((".js", ".cjs", ".mjs"), _javascript),
}


def build(name: str, folder: Path, is_called: bool, runner: Runner) -> Program:
    """Compiles into `folder`. Raises `CompileError`, or `InputError` for a missing file or tool."""
    path = Path(name).absolute()
    if path.suffix.lower() not in _LANGUAGES:
        advice = "for any other program, give its command after --"
        raise InputError(f"its name must end in {', '.join(_LANGUAGES)}; {advice}", source=name)
    source = _Source(path, read_file(name), folder, is_called)
    if is_called and not re.search(r"\bsolution\b", source.text):
        advice = "a whole program that reads its input goes after --"
        raise CompileError(f"It has no function named solution; {advice}.")
    compiling, running = _LANGUAGES[path.suffix.lower()](source)
    run = runner.run([*map(str, compiling)], "", _SECONDS_TO_COMPILE, folder)
    if run.status != 0:
        raise CompileError((run.errors or run.head).strip() or "The compiler did not finish.")
    return Program(tuple(map(str, running)), folder, is_called)
