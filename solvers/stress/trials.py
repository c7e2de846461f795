"""Putting one input to a program, and judging what comes back."""

import json
import re
import signal
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from puzzles.errors import IllegalMoveError, InputError
from puzzles.game import Game
from puzzles.kind import Judge
from puzzles.level import Level
from puzzles.puzzle import Outcome, Puzzle
from puzzles.text import quote
from solvers.solver import Solver
from solvers.stress.calls import ANSWER_MARK, arguments_of, as_words
from solvers.stress.limits import Limits
from solvers.stress.processes import MOST_OUTPUT, Overrun, Run, Runner, Usage
from solvers.stress.programs import Program
from solvers.stress.suite import Trial

_OUT_OF_MEMORY = re.compile(r"^MemoryError|OutOfMemoryError|heap out of memory", re.MULTILINE)


class Verdict(StrEnum):
    """How a run went. The values are those that `--json` prints."""

    PASSED = "passed"
    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"
    TIMEOUT = "timeout"
    MEMORY = "memory"
    COMPILE_ERROR = "compile-error"


class TrialResult(NamedTuple):
    """One input, with the right answers and what the program made of it."""

    verdict: Verdict
    trial: Trial
    expected: list[str]  # by case
    got: list[str]  # by case, and then any words that are left over
    detail: str = ""
    first_wrong: int = 0  # the case with a wrong or missing answer; else the last
    usage: Usage = Usage()
    errors: str = ""
    has_extras: bool = False  # the right answers are there, among other output
    output: str = ""  # as it was printed

    @property
    def sign(self) -> tuple[Verdict, str]:
        """What tells its fault from another: the verdict, and for a crash, its error and line."""
        if self.verdict is not Verdict.CRASH:
            return self.verdict, ""
        error = re.findall(r"\w+(?:Error|Exception)\b", self.errors)[-1:]
        line = re.findall(r'\.py", line ([0-9]+)', self.errors)[-1:]
        return self.verdict, " ".join(error + line) or self.detail.partition("\n")[0]


@lru_cache(maxsize=4096)
def par_within(puzzle: Puzzle, limit: int | None) -> int | None:
    """None if no win is within the limit. It remembers, as a hunt asks many times."""
    par = Solver(puzzle).par_within(limit)
    return None if par is None else int(par)  # no judge has decimal costs


def answer_for(judge: Judge, puzzle: Puzzle, par: int | None, moves: Sequence[str] = ()) -> str:
    """What the judge would expect, if that were the par."""
    return Level(puzzle, judge=judge).judge_answer(par, moves).strip()


def fault_in_route(puzzle: Puzzle, answer: str) -> str | None:
    """For an answer that is a count and then that many moves, which must win."""
    count, route = [*answer.split(), "", ""][:2]
    game = Game(puzzle)
    for number, move in enumerate(route, 1):
        try:
            if game.play(move).move != move:
                return f"{quote(move)} is not a capital letter"
        except (IllegalMoveError, InputError) as error:
            return f"at move {number} of {quote(route)}, {error}"
    if game.outcome is not Outcome.WON:
        return f"the route {quote(route)} does not win"
    return None if str(len(route)) == count else f"the route has {len(route)} moves, not {count}"


class Examiner(NamedTuple):
    """Runs one program on inputs in its judge's form, and marks it against the solver."""

    judge: Judge
    program: Program
    runner: Runner
    limits: Limits

    def expected(self, trial: Trial) -> list[str]:
        def answer(puzzle: Puzzle) -> str:
            par = par_within(puzzle, self.judge.limit)
            moves = Solver(puzzle).solve().moves if par and self.judge.wants_moves else None
            return answer_for(self.judge, puzzle, par, moves or ())

        return [answer(puzzle) for puzzle in trial]

    def input(self, trial: Trial) -> str:
        """What the program reads."""
        if (arguments := arguments_of(self.judge, trial)) is None:
            return self.judge.write(trial)
        built = self.program.built
        return (
            as_words(arguments)
            if built and not built.recipe.takes_json
            else json.dumps(arguments) + "\n"
        )

    def examine(
        self, trial: Trial, expected: list[str] | None, give_up: Callable[[], bool] = lambda: False
    ) -> TrialResult:
        """Without `expected`, our answers are worked out only if the program ends by itself."""
        run = self.runner.run(self.program.command, self.input(trial), self.limits, give_up)
        if expected is None:
            expected = [] if run.overrun else self.expected(trial)
        output = run.head.removeprefix("\ufeff")
        if self.program.built and arguments_of(self.judge, trial):
            output = run.tail.rpartition(ANSWER_MARK)[2] if ANSWER_MARK in run.tail else ""
        got = _by_case(output.split(), expected)
        if self.judge.wants_moves and got:  # its one answer may have a route or not
            got = ["\n".join(got)]
        rights = [*map(self._is_right, trial, expected, got)]
        is_right = len(got) == len(expected) and all(rights)
        verdict, detail = _judged(run, is_right, self.limits)
        if self.program.built:
            detail = self.program.built.in_their_terms(detail)
        first_wrong = min([*rights, False].index(False), len(trial) - 1)
        has_extras = not is_right and _holds(output, run.tail, " ".join(expected).split())
        about = first_wrong, run.usage, run.errors, has_extras, output.strip("\n")
        return TrialResult(verdict, trial, expected, got, detail, *about)

    def _is_right(self, puzzle: Puzzle, expected: str, got: str) -> bool:
        """Any optimal route will do."""
        has_a_route = self.judge.wants_moves and len(expected.split()) > 1
        if has_a_route and got.split()[:-1] == expected.split()[:-1]:
            return not fault_in_route(puzzle, got)
        return got.split() == expected.split()


def _by_case(words: list[str], expected: Sequence[str]) -> list[str]:
    rest = iter(words)
    cases = [
        ("\n" if "\n" in each else " ").join(islice(rest, len(each.split()))) for each in expected
    ]
    return [*filter(None, cases), *rest]


def _holds(head: str, tail: str, wanted: list[str]) -> bool:
    """Whether these words start or end a longer output, or lie in it as lines of their own."""
    lines = iter(line.strip() for line in head.splitlines())
    is_at_an_end = wanted in (head.split()[: len(wanted)], tail.split()[-len(wanted) :])
    return len(head.split()) > len(wanted) and (is_at_an_end or all(w in lines for w in wanted))


def _judged(run: Run, is_right: bool, limits: Limits) -> tuple[Verdict, str]:
    if run.overrun is Overrun.OUTPUT:
        return Verdict.WRONG_ANSWER, f"It was stopped after {MOST_OUTPUT >> 20} MB of output."
    if run.overrun is Overrun.MEMORY or (run.status and _OUT_OF_MEMORY.search(run.errors)):
        return Verdict.MEMORY, f"It needed more than {limits.megabytes:g} MB."
    if run.overrun is Overrun.CPU:
        return Verdict.TIMEOUT, f"It was stopped after {limits.cpu:g} s of CPU time."
    if run.overrun is Overrun.WAITING:
        return Verdict.TIMEOUT, "It was stopped, as it sat waiting and did no work."
    if run.overrun:
        return Verdict.TIMEOUT, f"It was stopped after {limits.wall or 0:g} s."
    if run.status:
        how = f"exit status {run.status}"
        if run.status < 0:
            how = f"signal {-run.status} ({signal.strsignal(-run.status) or 'unknown'})"
        return Verdict.CRASH, f"It ended with {how}.\n{_last_lines(run.errors)}".strip()
    return Verdict.PASSED if is_right else Verdict.WRONG_ANSWER, ""


def _last_lines(errors: str) -> str:
    """Java and Node put the cause above a long stack, so only the top of one is kept."""
    lines = []
    depth = 0
    for line in errors.strip().splitlines():
        depth = depth + 1 if line.lstrip().startswith("at ") else 0
        if depth <= 3:
            lines.append(line[-200:])
    return "\n".join(lines[-12:])
