"""What a hunt found, for a person or a program."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path

from puzzles.formats.share_code import write_code
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.text import plural, printable
from solvers.solver import Solver
from solvers.stress.hunt import Report
from solvers.stress.trials import TrialResult, Verdict
from tui.cli.reports import solution_text

_LONGEST_CODE = 400
_MOST_LINES = 30
_MOST_WORDS = 200
_HEADLINES = {
    Verdict.WRONG_ANSWER: "Wrong answer",
    Verdict.CRASH: "Crash",
    Verdict.TIMEOUT: "Timeout",
}


def _level(kind: Kind, failure: TrialResult) -> Level:
    return Level(failure.trial[failure.first_wrong], limit=kind.judge.limit)


def _replay_command(kind: Kind, failure: TrialResult, saved: Path | None) -> str:
    code = write_code(_level(kind, failure))
    if saved is None or len(code) <= _LONGEST_CODE:
        return f"fewest replay {code}"
    return f"fewest replay {shlex.quote(str(saved))} --case {failure.first_wrong + 1}"


def as_json(kind: Kind, report: Report, saved: Path | None) -> str:
    failure = report.failure
    values: dict[str, object] = {"verdict": failure.verdict if failure else Verdict.PASSED}
    values |= {"tests": report.tests, "input": None, "expected": None, "got": None}
    if failure and failure.trial:
        got = "\n".join(failure.got[: max(_MOST_WORDS, len(failure.expected))])
        values["input"] = kind.judge.write(failure.trial)
        values["expected"] = "\n".join(failure.expected)
        values["got"] = got if got or failure.verdict is Verdict.WRONG_ANSWER else None
        values |= {"guess": report.cause, "replay": _replay_command(kind, failure, saved)}
    if failure and failure.detail:
        values["detail"] = failure.detail
    return json.dumps(values)


def _indented(text: str) -> list[str]:
    lines = [printable(line) for line in text.splitlines()]
    more = [f"... {len(lines) - _MOST_LINES:,} more lines"] if len(lines) > _MOST_LINES else []
    return [f"  {_clipped(line)}".rstrip() for line in [*lines[:_MOST_LINES], *more]]


def _clipped(line: str) -> str:
    return line if len(line) <= 300 else f"{line[:300]} ..."


def _answers(words: Sequence[str]) -> str:
    return _clipped(printable(" ".join(words[:_MOST_WORDS]))) or "nothing"


def as_text(kind: Kind, report: Report, saved: Path | None) -> str:
    failure = report.failure
    if failure is None:
        return f"Passed {plural(report.tests, 'input')}. That is no proof: another may break it."
    if failure.verdict is Verdict.COMPILE_ERROR:
        return "\n".join(["Compile error:", *_indented(failure.detail)])
    shrunk = "shrunk to" if report.is_minimal else "shrunk, until the time ran out, to"
    text = kind.judge.write(failure.trial)
    lines = [
        f"{_HEADLINES[failure.verdict]} on input {report.tests:,}, {shrunk}:",
        *_indented(text),
    ]
    if saved and "".join(lines[1:]).replace(" ", "") != "".join(text.split()):
        lines.append(f"All of it is in {printable(str(saved))}")
    lines.append(f"Expected {_answers(failure.expected)}, got {_answers(failure.got)}.")
    if failure.detail:
        ending, _, errors = failure.detail.partition("\n")
        lines += [ending, *_indented(errors)]
    if report.cause:
        lines.append(f"A guess at the cause: {report.cause}.")
    level = _level(kind, failure)
    solution = Solver(level.puzzle).solve(limit=level.limit)
    number = failure.first_wrong + 1 if len(failure.trial) > 1 else None
    board = solution_text(level, number, solution, solution.moves or [], ascii_only=False).strip()
    return "\n".join([*lines, "", board, "", _replay_command(kind, failure, saved)])
