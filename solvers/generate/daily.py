"""The daily puzzle: the kinds take turns, and the week gets harder toward its end."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count
from math import inf

from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.readers.sources import Source
from puzzles.registry import built_in_kind
from solvers.analysis.difficulty import Difficulty
from solvers.budget import Budget
from solvers.generate.maker import generate
from solvers.generate.request import LevelRequest, UnmetRequestError

_ROTATION = ("coins", "knight", "traps", "marbles")  # a later kind must not change these days


def daily_plan(day: date) -> tuple[Kind, Difficulty]:
    """What that day's puzzle will be, without making it."""
    kind = built_in_kind(_ROTATION[day.toordinal() % len(_ROTATION)])
    return kind, Difficulty.HARD if day.weekday() >= 4 else Difficulty.MEDIUM


def daily_source(day: date, *levels: Level) -> Source:
    """Where that day's puzzle is played from."""
    return Source(f"Daily {day}", list(levels), day=str(day))


def daily_level(day: date, budget: Budget | None = None) -> Level:
    """That day's puzzle, which is the same for everyone."""
    kind, difficulty = daily_plan(day)
    budget = replace(budget or Budget(), seconds=inf)  # it is the same on a slow machine
    for attempt in count():
        with suppress(UnmetRequestError):
            level = generate(LevelRequest(kind, f"daily {day} {attempt}", difficulty), budget)
            return replace(level, title=f"{kind.title}, {difficulty}")
    raise AssertionError
