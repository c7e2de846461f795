"""`fewest stress`: the input that breaks a solution."""

import json
import os
import signal
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from puzzles.errors import InputError
from puzzles.formats.judge_writer import write_judge_input
from puzzles.kind import Judge
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.readers.sources import load, open_source
from puzzles.registry import find_judge, find_kind
from puzzles.text import plural, printable
from solvers.budget import OutOfBudgetError
from solvers.stress.assessment import Plan, stress
from solvers.stress.languages import BY_SUFFIX, LANGUAGES
from solvers.stress.suite import Trial, suite_for
from tui.cli.arguments import (
    KINDS_HELP,
    add_graph_flags,
    add_json,
    add_rules,
    flags_in,
    seconds,
    whole_number,
)
from tui.cli.inputs import note_bounds
from tui.cli.progress import progress_line
from tui.cli.status import ExitStatus
from tui.cli.streams import tell
from tui.cli.stress_report import Result, ResultTable
from tui.storage.files import data_folder, write_atomically

_MOST_REMEMBERED = 10
_NOT_SOLUTIONS = ("node_modules", "venv", "site-packages")


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "fewest stress KIND (FILE... | -- COMMAND...) [options]"
    parser.add_argument("kind", metavar="KIND", help=KINDS_HELP)
    names = ", ".join(language.name for language in LANGUAGES)
    parser.add_argument(
        "files", metavar="FILE", nargs="*", help=f"solutions in {names}; or folders"
    )
    parser.add_argument("--input", metavar="SOURCE", help="try these cases, in place of ours")
    for flag, unit, usual, words in (
        ("--seconds", "S", 20, "for the hunt, for each solution (20)"),
        ("--cpu-limit", "S", None, "the CPU time for one run, in place of the judge's"),
        ("--memory-limit", "MB", None, "the memory for one run, in place of the judge's"),
        ("--time-limit", "S", None, "the wall time for one run, besides those"),
    ):
        read = seconds if unit == "S" else whole_number(1)
        parser.add_argument(flag, metavar=unit, type=read, default=usual, help=words)
    parser.add_argument("--seed", metavar="S", type=printable, default="0", help="for other inputs")
    add_rules(parser)
    add_graph_flags(parser)
    add_json(parser)
    parser.set_defaults(command=[])


def run(options: Namespace) -> ExitStatus:
    if not (options.files or options.command) and os.path.isfile(options.kind):
        raise InputError("put the problem's number first; 'fewest kinds' lists them")
    judge = _judge(options.kind)
    if bool(options.files) == bool(options.command):
        raise InputError("give either a solution's FILE, or a COMMAND after --")
    if os.name != "posix":
        raise InputError("stress needs Linux, macOS or WSL")
    for ending in (signal.SIGTERM, signal.SIGHUP):  # so that its children are cleaned up
        signal.signal(ending, signal.default_int_handler)
    limits = options.cpu_limit, options.memory_limit, options.time_limit
    plan = Plan(judge, options.seconds, None if options.input else options.seed, *limits)
    own = (
        _own_trials(judge, options.input, flags_in(options, judge.problem))
        if options.input
        else None
    )
    try:
        if len(options.files) > 1 or any(map(os.path.isdir, options.files)):
            return _table(_files_in(options.files), plan, own, options.json)
        result = _result(options.files[0] if options.files else options.command, plan, own)
    except OutOfBudgetError:
        tell("the search gave up on one of the inputs")
        return ExitStatus.GAVE_UP
    for warning in result.assessment.warnings:
        tell(printable(f"warning: {warning}"))
    print(json.dumps(result.values()) if options.json else result.text())
    return ExitStatus.FAILED if result.faults else ExitStatus.ANSWERED


def _judge(name: str) -> Judge:
    kind = find_kind(name)
    judge = find_judge(name) or kind.judge
    if judge.answer and not find_judge(name):  # its problems differ too much for a usual one
        problems = ", ".join(each.problem for each in kind.judges)
        raise InputError(f"{kind.name} has several problems; name one of {problems}")
    suite_for(judge)
    return judge


def _files_in(names: list[str]) -> list[str]:
    """Each folder gives its solutions, at any depth."""
    files = []
    for name in names:
        found = [name]
        if os.path.isdir(name):
            paths = (path for path in Path(name).rglob("*") if path.suffix.lower() in BY_SUFFIX)
            found = sorted(str(path) for path in paths if not _is_tucked_away(path, name))
        if not found:
            raise InputError(f"no file in it ends in {', '.join(BY_SUFFIX)}", source=name)
        files += found
    return list(dict.fromkeys(files))


def _is_tucked_away(path: Path, folder: str) -> bool:
    parts = path.relative_to(folder).parts
    return not path.is_file() or any(
        part.startswith(".") or part in _NOT_SOLUTIONS for part in parts
    )


def _table(files: list[str], plan: Plan, own: list[Trial] | None, as_json: bool) -> ExitStatus:
    """A row is printed as soon as it is known. One file that can't be run stops no other."""
    table = ResultTable(files)
    statuses = {ExitStatus.ANSWERED}
    if not as_json:
        print(table.heading(), flush=True)
    for name in files:
        try:
            result = _result(name, plan, own)
        except InputError as error:
            statuses.add(ExitStatus.BAD_INPUT)
            values: dict[str, object] = {"verdict": None, "error": error.cause}
            row = table.refusal(name, error.cause)
        else:
            statuses.add(ExitStatus.FAILED if result.faults else ExitStatus.ANSWERED)
            values = result.values()
            row = table.row(name, result)
        print(json.dumps({"file": name, **values}) if as_json else row, flush=True)
    if ExitStatus.FAILED in statuses and not as_json:
        print("\nName one file to see its failing input, which is then tried first.")
    return ExitStatus.FAILED if ExitStatus.FAILED in statuses else max(statuses)


def _result(solution: str | list[str], plan: Plan, own: list[Trial] | None) -> Result:
    judge = plan.judge
    kind = find_kind(plan.judge.problem)
    file, command = (solution, []) if isinstance(solution, str) else (".", solution)
    problem = kind.name if judge is kind.judge else judge.problem
    identity = json.dumps([problem, os.path.abspath(file), *command])
    memory = data_folder() / "stress" / sha256(identity.encode()).hexdigest()[:16]
    first = own or _recalled(judge, memory)
    with progress_line() as draw:
        assessment = stress(
            solution,
            plan,
            first,
            lambda doing, runs, share: draw(doing, share, plural(runs, "run")),
        )
    report = assessment.report
    if own and not report.faults and report.tests < len(set(own)):
        tell(f"note: the time ran out with {plural(len(set(own)) - report.tests, 'input')} untried")
    saved = [_remember(judge, fault.failure.trial, memory) for fault in report.faults]
    return Result(judge, assessment, saved)


def _own_trials(judge: Judge, name: str, flags: Flags) -> list[Trial]:
    source = open_source(name, flags)
    levels = [Level(level.puzzle, judge=judge) for level in source.asked_for]
    try:
        write_judge_input(levels)
    except InputError as error:
        raise InputError(error.cause, source=source.name) from None
    note_bounds(source, for_judge=True)
    most = suite_for(judge).most_cases
    puzzles = tuple(level.puzzle for level in levels)
    return [puzzles[at : at + most] for at in range(0, len(puzzles), most)]


def _earlier_files(memory: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(memory.glob("*.txt"), key=lambda path: -path.stat().st_mtime)
    return []


def _recalled(judge: Judge, memory: Path) -> list[Trial]:
    trials = []
    for path in _earlier_files(memory)[:_MOST_REMEMBERED]:
        with suppress(InputError):
            trials.append(tuple(level.puzzle for level in load(path, kind=judge.problem)))
    return trials


def _remember(judge: Judge, trial: Trial, memory: Path) -> Path | None:
    if not trial:
        return None
    text = judge.write(trial).encode()
    path = memory / f"{sha256(text).hexdigest()[:8]}.txt"
    try:
        memory.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
    except OSError as error:
        note = printable(f"the failing input is not kept for next time: {error.strerror}")
        tell(f"note: {note}")
        return None
    return path
