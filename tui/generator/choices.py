"""What can be asked of the generator in the app."""

import os
from typing import NamedTuple

from puzzles.registry import all_kinds
from puzzles.spec import GridSpec
from solvers.difficulty import Difficulty
from solvers.generate.request import Request

_SIDES = (None, 5, 6, 7, 8, 10, 12)
_ROOMS = (None, 6, 9, 12, 16, 20, 25)


class Choices(NamedTuple):
    """Each as its place in its row."""

    kind: int = 0
    difficulty: int = 1
    size: int = 0

    @property
    def _is_grid(self) -> bool:
        return isinstance(all_kinds()[self.kind].spec, GridSpec)

    def rows(self) -> list[tuple[str, list[str]]]:
        """Each choice's name and options."""
        if self._is_grid:
            sizes = "Size", [f"{side}x{side}" if side else "auto" for side in _SIDES]
        else:
            sizes = "Rooms", [str(rooms or "auto") for rooms in _ROOMS]
        kinds = [kind.title for kind in all_kinds()]
        return [("Kind", kinds), ("Difficulty", [each.value for each in Difficulty]), sizes]

    def request(self) -> Request:
        """With a fresh seed."""
        kind, seed = all_kinds()[self.kind], str(int.from_bytes(os.urandom(3)))
        request, side = Request(kind, seed, list(Difficulty)[self.difficulty]), _SIDES[self.size]
        if self._is_grid:
            return request._replace(size=(side, side) if side else None)
        return request._replace(rooms=_ROOMS[self.size])
