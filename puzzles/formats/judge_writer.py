"""Writes levels as their judge's input."""

from collections.abc import Sequence
from itertools import groupby

from puzzles.errors import InputError
from puzzles.level import Level
from puzzles.registry import find_kind, kind_of


def write_judge_input(levels: Sequence[Level]) -> str:
    """Raises `InputError` where the form would lose part of a puzzle."""
    for number, level in enumerate(levels, 1):
        if cause := _cannot_hold(level):
            which = f"puzzle {number}" if len(levels) > 1 else "this puzzle"
            raise InputError(f"the judge's form can't hold {which}: {cause}")
    return "\n".join(
        find_kind(kind).judge.write(list(puzzles))
        for kind, puzzles in groupby((level.puzzle for level in levels), lambda p: p.kind)
    )


def _cannot_hold(level: Level) -> str | None:
    judge = kind_of(level.puzzle).judge
    if cause := judge.cannot_hold(level.puzzle):
        return cause
    if level.limit in (None, judge.limit):
        return None
    return (
        f"its limit is {level.limit}, and the judge's is {judge.limit or 'none'}; "
        f"--limit {judge.limit or 'none'} converts it anyway"
    )
