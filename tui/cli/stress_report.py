"""What a hunt found, for a person or a program."""

import re
import shlex
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from puzzles.formats.share_code import write_code
from puzzles.kind import Judge
from puzzles.level import Level
from puzzles.text import cell_width, plural, printable
from solvers.solver import Solver
from solvers.stress.assessment import Assessment
from solvers.stress.guess import is_small
from solvers.stress.trials import TrialResult, Verdict, fault_in_route, par_within
from tui.cli.reports import solution_text
from tui.wording.phrases import amount, padded

_LONGEST_CODE = 400
_LONGEST_ROUTE = 24  # moves, within a sentence
_MOST_LINES, _LONGEST_LINE = 30, 300
_MOST_WORDS = 200
_HEADLINES = {
    Verdict.WRONG_ANSWER: "Wrong answer",
    Verdict.CRASH: "Crash",
    Verdict.TIMEOUT: "Timeout",
    Verdict.MEMORY: "Too much memory",
}


class Result(NamedTuple):
    """One solution's assessment, and where its failing input is kept."""

    judge: Judge
    assessment: Assessment
    saved: Path | None

    @property
    def failure(self) -> TrialResult | None:
        return self.assessment.report.failure

    def values(self) -> dict[str, object]:
        """For JSON."""
        failure, (report, limits, warnings, blamed) = self.failure, self.assessment
        values: dict[str, object] = {"verdict": failure.verdict if failure else Verdict.PASSED}
        values |= {"tests": report.tests, "input": None, "expected": None, "got": None}
        if failure and failure.trial:
            got = "\n".join(failure.got[: max(_MOST_WORDS, len(failure.expected))])
            values["input"] = self.judge.write(failure.trial)
            values["expected"] = "\n".join(failure.expected)
            values["got"] = got if got or failure.verdict is Verdict.WRONG_ANSWER else None
            values |= {"guess": report.cause, "replay": self._replay_command(failure)}
        notes = {
            "detail": failure and failure.detail,
            "line": blamed,
            "warnings": [*map(str, warnings)],
        }
        notes["why"] = failure and self._why(failure)
        values |= {key: note for key, note in notes.items() if note}
        values |= {"cpu_seconds": round(report.usage.cpu, 3), "cpu_limit": limits.cpu}
        return values | {
            "memory_mb": ceil(report.usage.megabytes),
            "memory_limit": limits.megabytes,
        }

    def text(self) -> str:
        failure, (report, _, _, blamed) = self.failure, self.assessment
        worst = "The worst runs took {} of CPU time, and {}.".format(*self.usage())
        if failure is None:
            passed = (
                f"Passed {plural(report.tests, 'input')}. That is no proof: another may break it."
            )
            return f"{passed}\n{worst}"
        if failure.verdict is Verdict.COMPILE_ERROR:
            return "\n".join(["Compile error:", *_indented(failure.detail)])
        shrunk = "shrunk to" if report.is_minimal else "shrunk, until the time ran out, to"
        text = self.judge.write(failure.trial)
        lines = [
            f"{_HEADLINES[failure.verdict]} on input {report.tests:,}, {shrunk}:",
            *_indented(text),
        ]
        if self.saved and _is_cut(text):
            lines.append(f"All of it is in {printable(str(self.saved))}")
        lines += _compared(failure.expected, failure.got)
        if failure.detail:
            ending, _, errors = failure.detail.partition("\n")
            lines += [ending, *_indented(errors)]
        lines += ["It went wrong at:", *_indented(blamed)] if blamed else []
        lines += [f"A guess at the cause: {report.cause}."] if report.cause else []
        lines += filter(None, [self._why(failure), worst])
        level = self._level(failure)
        if not is_small(level.puzzle):  # its picture would fill screens, and take seconds
            return "\n".join([*lines, "", self._replay_command(failure)])
        solution = Solver(level.puzzle).solve(limit=level.limit)
        number = failure.first_wrong + 1 if len(failure.trial) > 1 else None
        board = solution_text(level, number, solution, solution.moves or [], ascii_only=False)
        return "\n".join([*lines, "", board.strip(), "", self._replay_command(failure)])

    def usage(self) -> tuple[str, str]:
        """The worst time and memory, each against its limit."""
        (cpu, megabytes), limits = self.assessment.report.usage, self.assessment.limits
        return f"{cpu:.2f} of {limits.cpu:g} s", f"{ceil(megabytes)} of {limits.megabytes:g} MB"

    def _level(self, failure: TrialResult) -> Level:
        return Level(failure.trial[failure.first_wrong], limit=self.judge.limit, judge=self.judge)

    def _replay_command(self, failure: TrialResult) -> str:
        code = write_code(self._level(failure))
        if self.saved is None or len(code) <= _LONGEST_CODE:
            return f"fewest replay {code}"
        which = f"--kind {self.judge.problem} --case {failure.first_wrong + 1}"
        return f"fewest replay {shlex.quote(str(self.saved))} {which}"

    def _why(self, failure: TrialResult) -> str | None:
        """Why the expected answer is the right one."""
        if failure.verdict is not Verdict.WRONG_ANSWER or failure.has_extras:
            return None
        puzzle, limit, at = self._level(failure).puzzle, self.judge.limit, failure.first_wrong
        if (par := par_within(puzzle, None)) is None:
            return "Why: every position that can be reached was tried, and none of them wins."
        if limit is not None and par > limit:
            return f"Why: the shortest win takes {amount(puzzle, par)}, and the limit is {limit}."
        got = "".join(failure.got[at : at + 1])
        if self.judge.wants_moves and got.split()[:1] == [str(par)]:
            return f"Why: the count is right, but {fault_in_route(puzzle, got) or 'more follows'}."
        if not par:
            return "Why: the start is already the goal."
        moves = Solver(puzzle).solve().moves if is_small(puzzle) else None
        route = " ".join(moves) if moves and len(moves) <= _LONGEST_ROUTE else "the replay's route"
        cells = f", over {plural(par + 1, 'cell')}" if self.judge.counts_cells else ""
        return (
            f"Why: {route} wins with {amount(puzzle, par)}{cells}, and every cheaper way was tried."
        )


class ResultTable:
    """Several solutions, a row each."""

    def __init__(self, names: Sequence[str]) -> None:
        self._width = max(cell_width(printable(name)) for name in ("solution", *names))

    def _line(self, name: str, verdict: str, *cells: str) -> str:
        figures = "{:>6}  {:>13}  {:>14}  {}".format(*map(printable, cells))
        return f"{padded(printable(name), self._width)}  {verdict:<13} {figures}".rstrip()

    def heading(self) -> str:
        return self._line("solution", "verdict", "inputs", "CPU time", "memory", "")

    def row(self, name: str, result: Result) -> str:
        failure, (report, _, warnings, blamed) = result.failure, result.assessment
        verdict = failure.verdict if failure else Verdict.PASSED
        remark = report.cause or blamed or ""
        if failure and blamed and not report.cause:
            remark = " ".join(
                [*re.findall(r"\w+(?:Error|Exception)\b", failure.errors)[-1:], blamed]
            )
        elif not failure:
            remark = warnings[0].brief if warnings else ""
        usage = result.usage() if report.tests else ("", "")
        return self._line(name, verdict, f"{report.tests:,}", *usage, remark)

    def refusal(self, name: str, cause: str) -> str:
        return self._line(name, "not run", "", "", "", cause)


def _indented(text: str) -> list[str]:
    lines = [printable(line) for line in text.splitlines()]
    more = [f"... {len(lines) - _MOST_LINES:,} more lines"] if len(lines) > _MOST_LINES else []
    return [f"  {_clipped(line)}".rstrip() for line in [*lines[:_MOST_LINES], *more]]


def _is_cut(text: str) -> bool:
    lines = text.splitlines()
    return len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines)


def _clipped(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]} ..."


def _compared(expected: Sequence[str], got: Sequence[str]) -> list[str]:
    """Sentences and lists go one over the other, so that a small difference shows."""
    if len(" ".join(expected).split()) == 1:
        return [f"Expected {_answers(expected)}, got {_answers(got)}."]
    shown = ["\n".join(each[:_MOST_WORDS]) or "nothing" for each in (expected, got)]
    return ["Expected:", *_indented(shown[0]), "Got:", *_indented(shown[1])]


def _answers(words: Sequence[str]) -> str:
    return _clipped(printable(" ".join(words[:_MOST_WORDS]))) or "nothing"
