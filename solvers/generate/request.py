"""What the generator is asked for."""

from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.grids.tiles import Idea
from puzzles.kind import Kind
from puzzles.puzzle import Puzzle
from puzzles.scene import GridScene
from puzzles.spec import GridSpec
from puzzles.text import quote
from solvers.analysis.difficulty import BANDS, Difficulty

LONGEST_SIDE = 50
MOST_ROOMS = 30


class UnmetRequestError(Exception):
    """No such puzzle was found. The message completes "the generator…"."""


class LevelRequest(NamedTuple):
    """The same request always gives the same puzzle."""

    kind: Kind
    seed: str
    difficulty: Difficulty | None = None
    par: int | None = None
    size: tuple[int, int] | None = None
    rooms: int | None = None
    ideas: tuple[str, ...] = ()  # that the level must need
    is_unique: bool = False  # in its optimal route
    origin: Puzzle | None = None  # to climb from
    scores: range | None = None  # to aim for, in place of a difficulty
    pieces: str | None = None  # in place of the kind's usual cast
    effort: float = 1

    @property
    def wanted_ideas(self) -> list[Idea]:
        return [idea for idea in self.kind.spec.ideas if idea.name in self.ideas]

    @property
    def band(self) -> range | None:
        if self.scores or (not self.difficulty and (self.par is not None or self.origin)):
            return self.scores
        return BANDS[self.difficulty or Difficulty.MEDIUM]

    @property
    def grade(self) -> int:
        """From 0 to 3, for choosing a size and pieces."""
        if self.scores:
            return sum(self.scores.start >= band.stop for band in BANDS.values())
        if self.difficulty or self.par is None:
            return list(Difficulty).index(self.difficulty or Difficulty.MEDIUM)
        return sum(self.par > most for most in (5, 10, 16))

    def check(self) -> None:
        """Raises `InputError` for what no climb could give."""
        known = [idea.name for idea in self.kind.spec.ideas]
        for name in self.ideas:
            if name not in known:
                others = f"its ideas are {', '.join(known)}" if known else "it has none"
                raise InputError(f"{self.kind.name} has no idea {quote(name)}; {others}")
        if self.origin:
            self._check_origin(self.origin)
        self._check_size()

    def _check_origin(self, origin: Puzzle) -> None:
        if origin.kind != self.kind.name:
            raise InputError(f"the level to climb from is {origin.kind}, not {self.kind.name}")
        if self.size or self.rooms:
            raise InputError("a level to climb from keeps its own size")
        scene = origin.scene(origin.start)
        if isinstance(scene, GridScene):
            self._replace(size=(scene.rows, scene.columns))._check_size()
        elif not scene.graph.roads:
            raise InputError("the maze to climb from has no road")
        else:
            self._replace(rooms=scene.graph.rooms)._check_size()

    def _check_size(self) -> None:
        if isinstance(self.kind.spec, GridSpec):
            if self.rooms is not None:
                raise InputError(f"{self.kind.name} takes --size, not --rooms")
            if self.size and not 1 <= min(self.size) <= max(self.size) <= LONGEST_SIDE:
                raise InputError(f"a generated board is 1 to {LONGEST_SIDE} cells a side")
        elif self.size:
            raise InputError(f"{self.kind.name} takes --rooms, not --size")
        elif self.rooms is not None and not 2 <= self.rooms <= MOST_ROOMS:
            raise InputError(f"a generated maze has 2 to {MOST_ROOMS} rooms")
