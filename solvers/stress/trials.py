"""Putting one input to a program, and judging what comes back."""

import json
import signal
from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from puzzles.kind import CallForm, Judge
from puzzles.puzzle import Puzzle
from solvers.solver import Solver
from solvers.stress.processes import MOST_OUTPUT, Run, Runner
from solvers.stress.programs import ANSWER_MARK, Program
from solvers.stress.suite import Trial


class Verdict(StrEnum):
    """How a run went. The values are those that `--json` prints."""

    PASSED = "passed"
    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"
    TIMEOUT = "timeout"
    COMPILE_ERROR = "compile-error"


class TrialResult(NamedTuple):
    """One input, with the right answers and what the program made of it."""

    verdict: Verdict
    trial: Trial
    expected: list[str]
    got: list[str]  # its output's words
    detail: str = ""

    @property
    def first_wrong(self) -> int:
        """The index of the first case with a wrong or missing answer; else of the last."""
        pairs = enumerate(zip(self.expected, self.got, strict=False))
        wrong = next((at for at, (one, other) in pairs if one != other), len(self.got))
        return min(wrong, len(self.trial) - 1)


@lru_cache(maxsize=4096)
def par_within(puzzle: Puzzle, limit: int | None) -> int | None:
    return Solver(puzzle).par_within(limit)


class Examiner(NamedTuple):
    """Runs one program on inputs in its judge's form, and marks it against the solver."""

    judge: Judge
    program: Program
    runner: Runner
    time_limit: float

    def expected(self, trial: Trial) -> list[str]:
        pars = (par_within(puzzle, self.judge.limit) for puzzle in trial)
        return [str(-1 if par is None else par) for par in pars]

    def examine(
        self, trial: Trial, expected: list[str], give_up: Callable[[], bool]
    ) -> TrialResult:
        program = self.program
        run = self.runner.run(
            program.command, self._input(trial), self.time_limit, program.folder, give_up
        )
        if program.is_called:
            got = run.tail.rpartition(ANSWER_MARK)[2].split() if ANSWER_MARK in run.tail else []
        else:
            got = run.head.removeprefix("\ufeff").split()
        verdict, detail = _judged(run, got == expected, self.time_limit)
        return TrialResult(verdict, trial, expected, got, detail)

    def _input(self, trial: Trial) -> str:
        if (form := self.judge.form(CallForm)) is None:
            return self.judge.write(trial)
        values: list[Any] = json.loads(f"[{self.judge.write(trial)}]")
        if not self.program.is_called:
            return json.dumps(dict(zip(form.numbers + form.lists, values, strict=True))) + "\n"
        *numbers, table, row = values
        return " ".join(map(str, chain(numbers, [len(table), len(row)], *table, row))) + "\n"


def _judged(run: Run, is_right: bool, time_limit: float) -> tuple[Verdict, str]:
    if run.flooded:
        return Verdict.WRONG_ANSWER, f"It was stopped after {MOST_OUTPUT >> 20} MB of output."
    if run.status is None:
        return Verdict.TIMEOUT, f"It was stopped after {time_limit:g} s."
    if run.status:
        how = f"exit status {run.status}"
        if run.status < 0:
            how = f"signal {-run.status} ({signal.strsignal(-run.status) or 'unknown'})"
        return Verdict.CRASH, f"It ended with {how}.\n{_last_lines(run.errors)}".strip()
    return Verdict.PASSED if is_right else Verdict.WRONG_ANSWER, ""


def _last_lines(errors: str) -> str:
    """Java and Node put the cause above a long stack, so only the top of one is kept."""
    lines, depth = [], 0
    for line in errors.strip().splitlines():
        depth = depth + 1 if line.lstrip().startswith("at ") else 0
        if depth <= 3:
            lines.append(line[-200:])
    return "\n".join(lines[-12:])
