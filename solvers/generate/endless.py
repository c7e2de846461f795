"""The endless run: every idea in turn, at a difficulty that follows the player."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from math import inf
from typing import NamedTuple

from puzzles.grids.tiles import tiles_among
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.registry import built_in_kinds
from solvers.budget import Budget
from solvers.generate.maker import generate
from solvers.generate.mutators import Dice
from solvers.generate.request import LevelRequest, UnmetRequestError

AIMS = range(60, 161)  # difficulty scores
_CHANGES = (-10, -4, 0, 6)  # to the aim, for a skip, a win with help, one without, and par without
_BAND = 15
_EFFORT = 0.07  # a second or two; then it settles for the nearest


class EndlessRun(NamedTuple):
    """The same one always gives the same puzzle."""

    seed: str
    round: int = 1
    aim: int = 70

    def after(self, success: int) -> "EndlessRun":
        """The next round, after a success from 0 to 3."""
        return EndlessRun(self.seed, self.round + 1, _confined(self.aim + _CHANGES[success]))

    @property
    def sequels(self) -> list["EndlessRun"]:
        """Each round that may come next, the likeliest first."""
        return [self.after(success) for success in (3, 2, 1, 0)]

    @property
    def theme(self) -> tuple[Kind, tuple[str, ...]]:
        """Each idea of each kind comes once, in a shuffled order, before any comes again."""
        themes: list[tuple[Kind, tuple[str, ...]]] = []
        for kind in built_in_kinds():
            names = [idea.name for idea in kind.spec.ideas]
            themes += [(kind, (name,)) for name in names] if names else [(kind, ())]
        lap, place = divmod(self.round - 1, len(themes))
        dice = Dice(f"{self.seed} {lap}")
        return sorted(themes, key=lambda _: dice.random())[place]

    def level(self, budget: Budget | None = None) -> Level:
        """This round's puzzle."""
        kind, ideas = self.theme
        budget = replace(budget or Budget(), seconds=inf)  # it is the same on a slow machine
        for attempt in count():
            request = LevelRequest(kind, f"{self.seed} {self.round} {attempt}", ideas=ideas)
            with suppress(UnmetRequestError):
                scores = range(self.aim, self.aim + _BAND)
                level = generate(request._replace(scores=scores, effort=_EFFORT), budget)
                title = f"Round {self.round}: {', '.join([kind.name, *ideas])}"
                rules = [tile.explained for tile in tiles_among(level.puzzle.tiles)[:1]]
                note = " ".join([*rules, f"This round aims at difficulty {self.aim}."])
                return replace(level, title=title, note=note)
        raise AssertionError


def _confined(aim: int) -> int:
    return min(max(aim, AIMS[0]), AIMS[-1])
