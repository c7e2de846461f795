"""Writes levels as their judge's input."""

from collections.abc import Sequence
from itertools import groupby

from puzzles.errors import InputError
from puzzles.kind import Judge
from puzzles.level import Level
from puzzles.registry import kind_of


def judge_for(level: Level) -> Judge:
    """The one that it came from or was asked for; or else the first of its kind's that holds it."""
    kind = kind_of(level.puzzle)
    holders = (judge for judge in kind.judges if not _cannot_hold(judge, level))
    return level.judge or next(holders, kind.judge)


def write_judge_input(levels: Sequence[Level]) -> str:
    """Raises `InputError` where the form would lose part of a puzzle."""
    pairs = [(judge_for(level), level) for level in levels]
    for number, (judge, level) in enumerate(pairs, 1):
        if cause := _cannot_hold(judge, level):
            which = f"puzzle {number}" if len(levels) > 1 else "this puzzle"
            if judge.answer and not level.judge:
                raise InputError(f"the judges' forms can't hold {which}; with --kind, one says why")
            form = f"the form of {judge.problem}" if judge.answer else "the judge's form"
            raise InputError(f"{form} can't hold {which}: {cause}")
    return "\n".join(
        judge.write([level.puzzle for _, level in group])
        for judge, group in groupby(pairs, lambda pair: pair[0])
    )


def _cannot_hold(judge: Judge, level: Level) -> str | None:
    if cause := judge.cannot_hold(level.puzzle):
        return cause
    if level.limit in (None, judge.limit):
        return None
    return (
        f"its limit is {level.limit}, and the judge's is {judge.limit or 'none'}; "
        f"--limit {judge.limit or 'none'} converts it anyway"
    )
