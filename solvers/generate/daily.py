"""The daily puzzle: the kinds take turns, and the week gets harder toward its end."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count

from puzzles.level import Level
from puzzles.registry import find_kind
from solvers.budget import Budget
from solvers.difficulty import Difficulty
from solvers.generate.maker import generate
from solvers.generate.request import Request, UnmetRequestError

_ROTATION = ("coins", "knight", "traps", "marbles")  # a later kind must not change these days


def daily_level(day: date, budget: Budget | None = None) -> Level:
    """That day's puzzle, which is the same for everyone."""
    kind = find_kind(_ROTATION[day.toordinal() % len(_ROTATION)])
    difficulty = Difficulty.HARD if day.weekday() >= 4 else Difficulty.MEDIUM
    for attempt in count():
        with suppress(UnmetRequestError):
            level = generate(Request(kind, f"daily {day} {attempt}", difficulty), budget)
            return replace(level, title=f"{kind.title}, {difficulty}")
    raise AssertionError
