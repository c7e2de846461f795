"""The daily puzzle: kinds and ideas take turns, and the week gets harder toward its end."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count
from math import inf
from typing import NamedTuple

from puzzles.grids.tiles import tiles_among
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.readers.sources import Source
from puzzles.registry import BUILT_IN, built_in_kind
from solvers.analysis.difficulty import BANDS, Difficulty
from solvers.budget import Budget
from solvers.generate.maker import generate
from solvers.generate.request import LevelRequest, UnmetRequestError

_EFFORT = 0.07  # a second or two; then it settles for the nearest


class DailyPlan(NamedTuple):
    """What a day's puzzle will be."""

    kind: Kind
    difficulty: Difficulty
    ideas: tuple[str, ...]


def daily_plan(day: date) -> DailyPlan:
    """Each week has every kind, a day sooner than the last week; and each kind's next idea."""
    week, weekday = divmod(day.toordinal() - 1, 7)
    kind = built_in_kind(BUILT_IN[(week + weekday) % len(BUILT_IN)])
    themes = [(), *((idea.name,) for idea in kind.spec.ideas)]
    difficulty = Difficulty.HARD if weekday >= 4 else Difficulty.MEDIUM
    return DailyPlan(kind, difficulty, themes[week % len(themes)])


def daily_source(day: date, *levels: Level) -> Source:
    """Where that day's puzzle is played from."""
    return Source(f"Daily {day}", list(levels), day=str(day))


def daily_level(day: date, budget: Budget | None = None) -> Level:
    """That day's puzzle, which is the same for everyone."""
    kind, difficulty, ideas = daily_plan(day)
    budget = replace(budget or Budget(), seconds=inf)  # it is the same on a slow machine
    for attempt in count():
        with suppress(UnmetRequestError):
            request = LevelRequest(kind, f"daily {day} {attempt}", ideas=ideas, effort=_EFFORT)
            level = generate(request._replace(scores=BANDS[difficulty]), budget)
            title = ", ".join([kind.title, *ideas, difficulty])
            rules = [tile.explained for tile in tiles_among(level.puzzle.tiles)[:1]]
            return replace(level, title=title, note=" ".join(rules) or None)
    raise AssertionError
