"""One solution, from its file or command to all that is found out about it."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.kind import Judge
from solvers.stress.blame import blame
from solvers.stress.calls import arguments_of
from solvers.stress.habits import link_our_files, with_our_files
from solvers.stress.hunt import Fault, Hunt, Report
from solvers.stress.languages import PYTHON, allowance_of, language_of
from solvers.stress.limits import Limits, limits_for
from solvers.stress.processes import Command, Runner
from solvers.stress.programs import CompileError, Program, build
from solvers.stress.suite import Trial, suite_for
from solvers.stress.trials import Examiner, TrialResult, Verdict


class Plan(NamedTuple):
    """How to test a solution. A limit that is given takes the place of the judge's."""

    judge: Judge
    seconds: float
    seed: str | None  # none, to try only the first inputs
    cpu: float | None = None
    megabytes: float | None = None
    wall: float | None = None


class Caution(NamedTuple):
    """Something that may go otherwise at the judge."""

    brief: str
    advice: str = ""

    def __str__(self) -> str:
        return f"{self.brief}. {self.advice}" if self.advice else self.brief


class Assessment(NamedTuple):
    """A hunt's report, with the limits that it was held to."""

    report: Report
    limits: Limits
    warnings: Sequence[Caution] = ()
    blamed: Sequence[str | None] = (None,)  # the user's line, for each fault


def stress(
    solution: str | Sequence[str],
    plan: Plan,
    first: Sequence[Trial],
    progress: Callable[[str, int, float], None],
) -> Assessment:
    """For a file's name, or a command. Raises `InputError` if it can't be run at all."""
    name = solution if isinstance(solution, str) else solution[0]
    if not isinstance(solution, str) and not shutil.which(name):
        raise InputError("there is no such program", source=name)
    with TemporaryDirectory(prefix="fewest-") as folder, closing(Runner()) as runner:
        try:
            return _stress(solution, plan, first, progress, Path(folder), runner)
        except OSError as error:
            raise InputError(f"it can't be run: {error.strerror}", source=name) from None


def _stress(
    solution: str | Sequence[str],
    plan: Plan,
    first: Sequence[Trial],
    progress: Callable[[str, int, float], None],
    folder: Path,
    runner: Runner,
) -> Assessment:
    judge = plan.judge
    is_file = isinstance(solution, str)
    allowance = language_of(str(solution)).allowance if is_file else allowance_of(solution[0])
    usual = limits_for(judge, allowance)
    limits = Limits(plan.cpu or usual.cpu, plan.megabytes or usual.megabytes, plan.wall)
    sample = next(suite_for(judge).edges())
    program = Program(Command(solution))
    if is_file:
        try:
            program = build(str(solution), folder, arguments_of(judge, sample), limits, runner)
        except CompileError as error:
            refusal = TrialResult(Verdict.COMPILE_ERROR, (), [], [], str(error))
            return Assessment(Report(0, [Fault(refusal)]), limits)
    examiner = Examiner(judge, program, runner, limits)
    warnings = _settle_in(examiner, sample, folder)
    report = Hunt(examiner, plan.seconds, progress).run(first, plan.seed)
    is_slow = any(fault.failure.verdict is Verdict.TIMEOUT for fault in report.faults)
    if is_slow and is_file and allowance is PYTHON.allowance:
        warnings.append(Caution("it ran on CPython; if you submit as PyPy, try '-- pypy3 FILE'"))
    blamed = [blame(examiner, fault.failure) for fault in report.faults]
    return Assessment(report, limits, warnings, blamed)


def _settle_in(examiner: Examiner, sample: Trial, folder: Path) -> list[Caution]:
    """Give it its local files, and warn of them if it acts differently without."""
    if not (built := examiner.program.built):
        return []
    warnings = [
        Caution(f"it needs {each}, and the judge takes one file") for each in built.neighbours[:1]
    ]
    may_differ = (
        built.neighbours or with_our_files(built.text) != built.text or "input.txt" in built.text
    )
    quick = examiner._replace(limits=examiner.limits._replace(cpu=min(examiner.limits.cpu, 2)))
    expected = examiner.expected(sample)
    without = quick.examine(sample, expected) if may_differ else None
    link_our_files(folder)
    if without and without[:4] != quick.examine(sample, expected)[:4]:
        advice = (
            "That was supplied here, but the judge will not supply it: "
            "use the standard streams when you submit"
        )
        warnings.append(Caution("it uses a local file for its input or output", advice))
    return warnings
