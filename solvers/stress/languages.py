"""How each language is compiled and run, as the judges do it."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzles.errors import InputError
from solvers.stress import calls, limits
from solvers.stress.calls import CALLERS, Arguments
from solvers.stress.habits import with_neighbours_found

_CHECK_PYTHON = """
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
"""
_DEFINES = ("-DONLINE_JUDGE=1", "-DBOJ=1")  # as macros, and as Java's properties
# The judge's older compiler only warns of these, and GCC 14 would stop at them.
_LENIENT_C = (
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
)
_NODE_STACK = 60_000 if sys.platform == "darwin" else 400_000  # kilobytes, as the system allows
_SANITIZERS = ("-g", "-O0", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS")


class Submission(NamedTuple):
    """A solution's text, and all that its recipe depends on."""

    text: str
    home: Path  # the folder that it came from
    folder: Path  # ours
    example: Arguments | None  # of what it is called with, if it is a function
    megabytes: float
    suffix: str  # of its file, in lower case


class Recipe(NamedTuple):
    """The solution is written to `copy`, and compiled by the first of `builds` that works."""

    copy: Path
    text: str
    builds: list[list[list[object]]]  # each is commands to run in turn
    run: list[object]
    environment: Mapping[str, str] = {}
    takes_json: bool = False  # for its arguments
    sanitizers: tuple[str, ...] = ()  # flags that make its build check itself


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    allowance: limits.Allowance
    recipe: Callable[[Submission], Recipe]
    interpreters: str = "(?!)"  # a pattern for the commands that run it


def _tool(language: str, *names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise InputError(f"{language} needs {names[0]}, which is not on the PATH")


@cache
def _python_itself() -> str:
    """A version manager's shim would add its own start-up to every run."""
    if launcher := shutil.which("python3"):
        asked = [launcher, "-c", "import sys; print(sys.executable)"]
        return (
            subprocess.run(asked, capture_output=True, text=True).stdout.strip() or sys.executable
        )
    return sys.executable


def _python(submission: Submission) -> Recipe:
    python = _python_itself()
    copy = submission.folder / "solution.py"
    text = re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", submission.text)
    caller = [CALLERS / "caller.py.txt"] if submission.example else []
    # Its neighbours come after the standard library, which a student's queue.py must not hide.
    (submission.folder / "sitecustomize.py").write_text(
        f"import sys; sys.path.append({str(submission.home)!a})"
    )
    run = [python, "-B", *caller, copy]
    environment = {"PYTHONPATH": str(submission.folder)}
    return Recipe(copy, text, [[[python, "-c", _CHECK_PYTHON, copy]]], run, environment, True)


def _javascript(submission: Submission) -> Recipe:
    node = _tool("JavaScript", "node", "nodejs")
    has_module_syntax = re.search(r"^\s*(?:import|export)\s", submission.text, re.MULTILINE)
    is_module = submission.suffix == ".mjs" or bool(has_module_syntax)
    copy = submission.folder / ("solution.mjs" if is_module else "solution.cjs")
    text = with_neighbours_found(submission.text, submission.home)
    text += calls.javascript_caller(is_module) if submission.example else ""
    # Programmers, whose solutions are functions, leaves Node its usual stack.
    stack = [] if submission.example else [f"--stack-size={_NODE_STACK}"]
    run: list[object] = [node, *stack, copy]
    return Recipe(copy, text, [[[node, "--check", copy]]], run, takes_json=True)


def _native(
    submission: Submission, copy: Path, caller: str, compiler: str, *standards: str
) -> Recipe:
    program = submission.folder / "solution"
    text = submission.text
    flags: list[object] = [
        "-O2",
        *_DEFINES,
        "-iquote",
        submission.home,
        "-idirafter",
        CALLERS / "include",
    ]
    flags += _LENIENT_C if copy.suffix == ".c" else []
    flags += ["-Dmain=fewest_unused_main"] if caller else []
    flags += ["-Wl,-stack_size,0x10000000"] if sys.platform == "darwin" else []
    builds = [
        [[compiler, f"-std={each}", *flags, copy, "-o", program, "-lm"]] for each in standards
    ]
    return Recipe(copy, text + caller, builds, [program], sanitizers=_SANITIZERS)


def _c(submission: Submission) -> Recipe:
    caller = calls.c_caller(submission.text, submission.example) if submission.example else ""
    compiler = _tool("C", "gcc", "clang", "cc")
    return _native(submission, submission.folder / "solution.c", caller, compiler, "gnu11")


def _cpp(submission: Submission) -> Recipe:
    caller = calls.cpp_caller(submission.text) if submission.example else ""
    compiler = _tool("C++", "g++", "clang++", "c++")
    return _native(
        submission, submission.folder / "solution.cpp", caller, compiler, "gnu++17", "gnu++20"
    )


def _rust(submission: Submission) -> Recipe:
    copy = submission.folder / "solution.rs"
    program = submission.folder / "solution"
    text = submission.text
    if submission.example:
        text = re.sub(r"\bfn\s+main\b", "fn fewest_unused_main", text)
        text += calls.rust_caller(text, submission.example)
    rustc = _tool("Rust", "rustc")
    build: list[object] = [rustc, "--edition=2021", "-O", "-Awarnings", copy, "-o", program]
    return Recipe(copy, text, [[build]], [program])


def _code_of(text: str) -> str:
    return re.sub(r'//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\])\'', "", text)


def _package_of(code: str) -> str:
    names = re.findall(r"\bpackage\s+([\w.`]+)", code)
    return "".join(f"{name.replace('`', '')}." for name in names[:1])


def _jvm(submission: Submission, language: str) -> list[object]:
    """A small young generation keeps garbage from counting as memory."""
    heap = max(round(submission.megabytes), 64)
    memory = ["-Xss512m", "-Xms48m", "-Xmn24m", f"-Xmx{heap}m", "-XX:+UseSerialGC"]
    return [_tool(language, "java"), *memory, "-XX:-UsePerfData", *_DEFINES]


class _JavaType(NamedTuple):
    name: str
    is_public: bool
    has_main: bool = False


def _java_types(code: str) -> list[_JavaType]:
    """The top-level classes, interfaces, enums and records."""
    declaration = r"(public\s+(?:[\w-]+\s+)*?)?\b(?:class|interface|enum|record)\s+(\w+)"
    types: list[_JavaType] = []
    depth = 0
    for token in re.finditer(rf"[{{}}]|{declaration}|void\s+main\s*\(", code):
        depth += (token[0] == "{") - (token[0] == "}")
        if token[2] and not depth:
            types.append(_JavaType(token[2], bool(token[1])))
        elif token[0].startswith("void") and types and depth == 1:
            types[-1] = types[-1]._replace(has_main=True)
    return types


def _java(submission: Submission) -> Recipe:
    """The file may have any name and a package. `Main` is run, or else a class with a `main`."""
    javac = _tool("Java", "javac")
    code = _code_of(submission.text)
    types = _java_types(code) or [_JavaType("Main", is_public=True)]
    name = max(types, key=lambda each: each.is_public).name
    entry = max(types, key=lambda each: (each.has_main, each.name == "Main", each.is_public)).name
    copy = submission.folder / f"{name}.java"
    main = [_package_of(code) + entry]
    build: list[object] = [javac, "-encoding", "UTF-8", "-d", submission.folder, copy]
    if submission.example:
        owner = "Solution" if any(each.name == "Solution" for each in types) else name
        main = ["FewestCaller", _package_of(code) + owner, str(len(submission.example))]
        build.append(CALLERS / "FewestCaller.java")
    return Recipe(
        copy,
        submission.text,
        [[build]],
        [*_jvm(submission, "Java"), "-cp", submission.folder, *main],
    )


def _kotlin(submission: Submission) -> Recipe:
    copy = submission.folder / "Main.kt"
    jar = submission.folder / "solution.jar"
    kotlinc = _tool("Kotlin", "kotlinc")
    code = _code_of(submission.text)
    build: list[list[object]] = [[kotlinc, "-nowarn", copy, "-include-runtime", "-d", jar]]
    main: list[object] = ["-jar", jar]
    if submission.example:
        build.append(
            [_tool("Kotlin", "javac"), "-d", submission.folder, CALLERS / "FewestCaller.java"]
        )
        owner = "Solution" if re.search(r"\b(?:class|object)\s+Solution\b", code) else "MainKt"
        main = ["-cp", f"{jar}:{submission.folder}", "FewestCaller", _package_of(code) + owner]
        main.append(len(submission.example))
    return Recipe(copy, submission.text, [build], [*_jvm(submission, "Kotlin"), *main])


PYTHON = Language("Python", (".py",), limits.PYTHON, _python, "python.*")
LANGUAGES = (
    PYTHON,
    Language("C", (".c",), limits.NATIVE, _c),
    Language("C++", (".cpp", ".cc", ".cxx"), limits.NATIVE, _cpp),
    Language("Java", (".java",), limits.JVM, _java, "java"),
    Language("Kotlin", (".kt",), limits.JVM, _kotlin, "kotlin"),
    Language("JavaScript", (".js", ".cjs", ".mjs"), limits.NODE, _javascript, "node(js)?"),
    Language("Rust", (".rs",), limits.NATIVE, _rust),
)
BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}


def language_of(name: str) -> Language:
    """By a file's name; or `InputError`."""
    if language := BY_SUFFIX.get(Path(name).suffix.lower()):
        return language
    advice = "for any other program, give its command after --"
    raise InputError(f"its name must end in {', '.join(BY_SUFFIX)}; {advice}", source=name)


def allowance_of(program: str) -> limits.Allowance:
    """For a command. One that is found on the PATH could be running anything, and gets the most."""
    if Path(program).name.startswith("pypy"):
        return limits.PYPY
    for language in LANGUAGES:
        if re.fullmatch(language.interpreters, Path(program).name):
            return language.allowance
    with open(shutil.which(program) or program, "rb") as file:
        is_compiled = file.read(2) != b"#!" and Path(program).parent.name != "bin"
    return limits.NATIVE if is_compiled and "/" in program else limits.PYTHON
