"""`fewest stress`: the input that breaks a solution."""

import json
import os
import shutil
import signal
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzles.errors import InputError
from puzzles.formats.judge_writer import write_judge_input
from puzzles.kind import CallForm, Kind
from puzzles.level import Level
from puzzles.registry import find_judge, find_kind
from puzzles.sources import load, open_source
from puzzles.text import plural, printable
from solvers.budget import OutOfBudgetError
from solvers.stress.hunt import Hunt, Report
from solvers.stress.processes import Runner
from solvers.stress.programs import CompileError, Program, build
from solvers.stress.suite import Trial, suite_for
from solvers.stress.trials import Examiner, TrialResult, Verdict
from tui.cli import stress_report
from tui.cli.arguments import KINDS_HELP, add_json, add_rules, seconds
from tui.cli.inputs import note_bounds
from tui.cli.progress import progress_line
from tui.cli.status import ExitStatus
from tui.cli.streams import tell
from tui.storage.files import data_folder, write_atomically

_MOST_REMEMBERED = 10


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "fewest stress KIND (FILE | -- COMMAND...) [options]"
    parser.add_argument("kind", metavar="KIND", help=KINDS_HELP)
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="a solution in Python, C, C++, Java or JavaScript"
    )
    parser.add_argument("--input", metavar="SOURCE", help="try these cases, in place of ours")
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=seconds,
        default=20,
        help="for the hunt and the shrinking (20)",
    )
    parser.add_argument(
        "--time-limit", metavar="S", type=seconds, default=2, help="for one run of the program (2)"
    )
    parser.add_argument("--seed", metavar="S", type=printable, default="0", help="for other inputs")
    add_rules(parser)
    add_json(parser)
    parser.set_defaults(command=[])


def run(options: Namespace) -> ExitStatus:
    kind = find_kind(options.kind)
    suite_for(find_judge(options.kind) or kind.judge)  # another problem's verdict would be false
    if bool(options.file) == bool(options.command):
        raise InputError("give either a solution's FILE, or a COMMAND after --")
    if os.name != "posix":
        raise InputError("stress needs Linux, macOS or WSL")
    for ending in (signal.SIGTERM, signal.SIGHUP):  # so that its children are cleaned up
        signal.signal(ending, signal.default_int_handler)
    identity = [kind.name, os.path.abspath(options.file or "."), *options.command]
    memory = data_folder() / "stress" / sha256(json.dumps(identity).encode()).hexdigest()[:16]
    first = _own_trials(kind, options.input) if options.input else _recalled(kind, memory)
    try:
        report = _hunt(kind, first, options)
    except CompileError as error:
        report = Report(0, TrialResult(Verdict.COMPILE_ERROR, (), [], [], str(error)))
    except OutOfBudgetError:
        tell("the search gave up on one of the inputs")
        return ExitStatus.GAVE_UP
    saved = _remember(kind, report.failure.trial, memory) if report.failure else None
    if options.input and not report.failure and report.tests < len(set(first)):
        left = plural(len(set(first)) - report.tests, "input")
        tell(f"note: the time ran out with {left} untried")
    describe = stress_report.as_json if options.json else stress_report.as_text
    print(describe(kind, report, saved))
    return ExitStatus.FAILED if report.failure else ExitStatus.ANSWERED


def _hunt(kind: Kind, first: list[Trial], options: Namespace) -> Report:
    runner, is_called = Runner(), kind.judge.form(CallForm) is not None
    with TemporaryDirectory(prefix="fewest-") as folder, progress_line() as draw:
        try:
            if options.file:
                program = build(options.file, Path(folder), is_called, runner)
            elif shutil.which(options.command[0]):
                program = Program(tuple(options.command))
            else:
                raise InputError("there is no such program", source=options.command[0])
            hunt = Hunt(
                Examiner(kind.judge, program, runner, options.time_limit),
                options.seconds,
                lambda doing, runs, share: draw(doing, share, plural(runs, "run")),
            )
            return hunt.run(first, None if options.input else options.seed)
        except OSError as error:
            raise InputError(
                f"it can't be run: {error.strerror}", source=options.file or options.command[0]
            ) from None
        finally:
            runner.sweep()


def _own_trials(kind: Kind, name: str) -> list[Trial]:
    source = open_source(name, kind.name)
    levels = [Level(level.puzzle) for level in source.asked_for]
    try:
        write_judge_input(levels)
    except InputError as error:
        raise InputError(error.cause, source=source.name) from None
    note_bounds(source, for_judge=True)
    most = suite_for(kind.judge).most_cases
    puzzles = tuple(level.puzzle for level in levels)
    return [puzzles[at : at + most] for at in range(0, len(puzzles), most)]


def _earlier_files(memory: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(memory.glob("*.txt"), key=lambda path: -path.stat().st_mtime)
    return []


def _recalled(kind: Kind, memory: Path) -> list[Trial]:
    trials = []
    for path in _earlier_files(memory)[:_MOST_REMEMBERED]:
        with suppress(InputError):
            trials.append(tuple(level.puzzle for level in load(path, kind=kind.name)))
    return trials


def _remember(kind: Kind, trial: Trial, memory: Path) -> Path | None:
    if not trial:
        return None
    text = kind.judge.write(trial).encode()
    path = memory / f"{sha256(text).hexdigest()[:8]}.txt"
    try:
        memory.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
    except OSError as error:
        note = printable(f"the failing input is not kept for next time: {error.strerror}")
        tell(f"note: {note}")
        return None
    return path
