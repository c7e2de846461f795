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
from solvers.stress.hunt import Fault
from solvers.stress.lesson import fooled_by_place
from solvers.stress.trials import TrialResult, Verdict, fault_in_route, par_within
from tui.cli.reports import solution_text
from tui.wording.phrases import amount, padded

_LONGEST_CODE = 400
_LONGEST_ROUTE = 24  # moves, within a sentence
_MOST_LINES = 30
_LONGEST_LINE = 300
_MOST_OUTPUT = 4_000  # characters, in JSON
_HEADLINES = {
    Verdict.WRONG_ANSWER: "Wrong answer",
    Verdict.CRASH: "Crash",
    Verdict.TIMEOUT: "Timeout",
    Verdict.MEMORY: "Too much memory",
}


class Result(NamedTuple):
    """One solution's assessment, and where each fault's input is kept."""

    judge: Judge
    assessment: Assessment
    saved: Sequence[Path | None]

    @property
    def faults(self) -> list["FaultReport"]:
        parts = zip(self.assessment.report.faults, self.assessment.blamed, self.saved, strict=False)
        return [FaultReport(self.judge, *each) for each in parts]

    def values(self) -> dict[str, object]:
        """For JSON. The first fault's keys stand among its own."""
        report, limits, warnings, _ = self.assessment
        values: dict[str, object] = {"verdict": Verdict.PASSED, "tests": report.tests}
        values |= {"input": None, "expected": None, "got": None}
        faults = [fault.values() for fault in self.faults]
        if faults:
            values |= faults[0]
        if faults[1:]:
            values["others"] = faults[1:]
        if warnings:
            values["warnings"] = [*map(str, warnings)]
        values |= {"cpu_seconds": round(report.usage.cpu, 3), "cpu_limit": limits.cpu}
        return values | {
            "memory_mb": ceil(report.usage.megabytes),
            "memory_limit": limits.megabytes,
        }

    def text(self) -> str:
        worst = "The worst runs took {} of CPU time, and {}.".format(*self.usage())
        if not self.faults:
            tests = plural(self.assessment.report.tests, "input")
            return f"Passed {tests}. That is no proof: another may break it.\n{worst}"
        first, *others = self.faults
        return "\n\nIt has another fault. ".join([first.text(worst), *(o.text() for o in others)])

    def usage(self) -> tuple[str, str]:
        """The worst time and memory, each against its limit."""
        (cpu, megabytes) = self.assessment.report.usage
        limits = self.assessment.limits
        return f"{cpu:.2f} of {limits.cpu:g} s", f"{ceil(megabytes)} of {limits.megabytes:g} MB"


class FaultReport(NamedTuple):
    """One fault, with the user's line that is to blame, and the file that keeps its input."""

    judge: Judge
    fault: Fault
    blamed: str | None
    saved: Path | None

    def values(self) -> dict[str, object]:
        failure = self.fault.failure
        values: dict[str, object] = {"verdict": failure.verdict}
        if failure.trial:
            got = failure.output[:_MOST_OUTPUT]
            values["input"] = self.judge.write(failure.trial)
            values["expected"] = "\n".join(failure.expected) or None
            values["got"] = got if got or failure.verdict is Verdict.WRONG_ANSWER else None
            values |= {"guess": self.fault.cause, "replay": self._replay_command(failure)}
        notes = {"detail": failure.detail, "line": self.blamed, "why": self._why(failure)}
        notes["watch"] = self._watch_command()
        return values | {key: note for key, note in notes.items() if note}

    def text(self, usage: str = "") -> str:
        failure = self.fault.failure
        cause = self.fault.cause
        if failure.verdict is Verdict.COMPILE_ERROR:
            return "\n".join(["Compile error:", *_indented(failure.detail)])
        lines = self._input_lines() + _compared(failure)
        if failure.detail:
            ending, _, errors = failure.detail.partition("\n")
            lines += [ending, *_indented(errors)]
        lines += ["It went wrong at:", *_indented(self.blamed)] if self.blamed else []
        lines += [f"A guess at the cause: {cause}."] if cause else []
        lines += filter(None, [self._why(failure), usage])
        level = self._level(failure)
        if self.fault.is_shrunk and is_small(level.puzzle):  # a large picture would fill screens
            solution = Solver(level.puzzle).solve(limit=level.limit)
            number = failure.first_wrong + 1 if len(failure.trial) > 1 else None
            moves = solution.moves or []
            lines += [
                "",
                solution_text(level, number, solution, moves, False, self.judge.symbols).strip(),
            ]
        lines += ["", self._replay_command(failure)]
        if watch := self._watch_command():
            lines += [
                "",
                "To see that mistake, on a board where our own order of moves falls for it:",
                watch,
            ]
        return "\n".join(lines)

    def _input_lines(self) -> list[str]:
        failure, tests, is_shrunk, is_minimal, _ = self.fault
        headline = f"{_HEADLINES[failure.verdict]} on input {tests:,}"
        text = self.judge.write(failure.trial)
        kept = [f"All of it is in {printable(str(self.saved))}"] if self.saved else []
        if not is_shrunk:
            puzzle = self._level(failure).puzzle
            size = puzzle.scene(puzzle.start).size
            cases = f"{plural(len(failure.trial), 'case')} like " if failure.trial[1:] else ""
            return [f"{headline}, a large one: {cases}{size}, in {len(text):,} characters.", *kept]
        shrunk = "shrunk to" if is_minimal else "shrunk, until the time ran out, to"
        return [f"{headline}, {shrunk}:", *_indented(text), *(kept if _is_cut(text) else [])]

    def _watch_command(self) -> str | None:
        """On the failing input, if our order of moves is fooled by it too; or else on another."""
        if "the visited set" not in (self.fault.cause or ""):
            return None
        puzzle = fooled_by_place(self.judge, self._level(self.fault.failure).puzzle)
        return f"fewest watch {write_code(Level(puzzle))} --visited place" if puzzle else None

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
        puzzle = self._level(failure).puzzle
        limit = self.judge.limit
        at = failure.first_wrong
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
        report, _, warnings, _ = result.assessment
        faults = result.faults
        verdict = faults[0].fault.failure.verdict if faults else Verdict.PASSED
        remarks = [_remark(each, is_first=each is faults[0]) for each in faults]
        remark = "; ".join(filter(None, remarks))
        if warnings and not faults:
            remark = warnings[0].brief
        usage = result.usage() if report.tests else ("", "")
        return self._line(name, verdict, f"{report.tests:,}", *usage, remark)

    def refusal(self, name: str, cause: str) -> str:
        return self._line(name, "not run", "", "", "", cause)


def _remark(report: FaultReport, is_first: bool) -> str:
    failure = report.fault.failure
    error = re.findall(r"\w+(?:Error|Exception)\b", failure.errors)[-1:]
    remark = report.fault.cause or (" ".join([*error, report.blamed]) if report.blamed else "")
    return remark if is_first else f"also {failure.verdict}: {remark}".removesuffix(": ")


def _indented(text: str) -> list[str]:
    lines = [printable(line) for line in text.splitlines()]
    more = [f"... {len(lines) - _MOST_LINES:,} more lines"] if len(lines) > _MOST_LINES else []
    return [f"  {_clipped(line)}".rstrip() for line in [*lines[:_MOST_LINES], *more]]


def _is_cut(text: str) -> bool:
    lines = text.splitlines()
    return len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for line in lines)


def _clipped(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]} ..."


def _compared(failure: TrialResult) -> list[str]:
    """Sentences and lists go one over the other, so that a small difference shows."""
    expected = "\n".join(failure.expected)
    output = failure.output
    if failure.verdict in (Verdict.TIMEOUT, Verdict.MEMORY):
        return []
    if failure.verdict is Verdict.CRASH and output.split() == expected.split():
        return ["Its answer was right, but a judge takes only exit status 0."]
    if len(expected.split()) == 1 and len(output.split()) < 2:
        return [f"Expected {expected}, got {_clipped(printable(output.strip())) or 'nothing'}."]
    return ["Expected:", *_indented(expected), "Got:", *_indented(output or "nothing")]
