"""What the generator is asked for."""

from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.kind import Kind
from puzzles.spec import GridSpec
from solvers.difficulty import BANDS, Difficulty

LONGEST_SIDE = 50
MOST_ROOMS = 30


class UnmetRequestError(Exception):
    """No such puzzle was found. The message completes "the generator…"."""


class Request(NamedTuple):
    """The same request always gives the same puzzle."""

    kind: Kind
    seed: str
    difficulty: Difficulty | None = None
    par: int | None = None
    size: tuple[int, int] | None = None
    rooms: int | None = None
    # The rest are for stress inputs.
    pieces: str | None = None
    effort: float = 1

    @property
    def band(self) -> range | None:
        if self.par is not None and not self.difficulty:
            return None
        return BANDS[self.difficulty or Difficulty.MEDIUM]

    @property
    def grade(self) -> int:
        """From 0 to 3, for choosing a size and pieces."""
        if self.difficulty or self.par is None:
            return list(Difficulty).index(self.difficulty or Difficulty.MEDIUM)
        return sum(self.par > most for most in (5, 10, 16))

    def check(self) -> None:
        if isinstance(self.kind.spec, GridSpec):
            if self.rooms is not None:
                raise InputError(f"{self.kind.name} takes --size, not --rooms")
            if self.size and not 1 <= min(self.size) <= max(self.size) <= LONGEST_SIDE:
                raise InputError(f"a generated board is 1 to {LONGEST_SIDE} cells a side")
        elif self.size:
            raise InputError(f"{self.kind.name} takes --rooms, not --size")
        elif self.rooms is not None and not 2 <= self.rooms <= MOST_ROOMS:
            raise InputError(f"a generated maze has 2 to {MOST_ROOMS} rooms")
