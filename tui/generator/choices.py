"""What can be asked of the generator in the app."""

import os
from typing import NamedTuple

from puzzles.puzzle import Puzzle
from puzzles.registry import all_kinds
from puzzles.spec import GridSpec
from solvers.analysis.difficulty import Difficulty
from solvers.generate.request import LevelRequest

_SIDES = (None, 5, 6, 7, 8, 10, 12)
_ROOMS = (None, 6, 9, 12, 16, 20, 25)


class Choices(NamedTuple):
    """Each as its place in its row."""

    kind: int = 0
    difficulty: int = 1
    size: int = 0
    idea: int = 0
    second_idea: int = 0
    routes: int = 0
    start: int = 0

    def rows(self, origin: Puzzle | None) -> list[tuple[str, list[str]]]:
        """Each choice's name and options. `origin` is a level that could be climbed from."""
        kind = all_kinds()[self.kind]
        if isinstance(kind.spec, GridSpec):
            sizes = "Size", [f"{side}x{side}" if side else "auto" for side in _SIDES]
        else:
            sizes = "Rooms", [str(rooms or "auto") for rooms in _ROOMS]
        difficulties = [each.value for each in Difficulty]
        ideas = [i.name for i in kind.spec.ideas]
        starts = ["nothing", "this level"] if origin and origin.kind == kind.name else ["nothing"]
        if self.start and starts[1:]:
            difficulties = ["above this level's"]
            sizes = (sizes[0], ["as this level"])
        return [
            ("Kind", [each.title for each in all_kinds()]),
            ("Difficulty", difficulties),
            sizes,
            ("Needs", ["any", *ideas]),
            ("And", ["any", *ideas]),
            ("Routes", ["any", "just one"]),
            ("Start from", starts),
        ]

    def choosing(self, row: int, option: int, origin: Puzzle | None) -> "Choices":
        """An option that the other rows no longer offer gives way to their first."""
        chosen = Choices(*(option if at == row else now for at, now in enumerate(self)))
        if chosen.kind != self.kind:
            chosen = chosen._replace(idea=0, second_idea=0, start=0)
        rows = zip(chosen, chosen.rows(origin), strict=True)
        return Choices(*(now if now < len(options) else 0 for now, (_, options) in rows))

    def request(self, origin: Puzzle | None) -> LevelRequest:
        """With a fresh seed."""
        kind = all_kinds()[self.kind]
        seed = str(int.from_bytes(os.urandom(3)))
        ideas = (kind.spec.ideas[at - 1].name for at in (self.idea, self.second_idea) if at)
        request = LevelRequest(
            kind, seed, ideas=(*dict.fromkeys(ideas),), is_unique=bool(self.routes)
        )
        if self.start:
            return request._replace(origin=origin)
        request = request._replace(difficulty=[*Difficulty][self.difficulty])
        side = _SIDES[self.size]
        if isinstance(kind.spec, GridSpec):
            return request._replace(size=(side, side) if side else None)
        return request._replace(rooms=_ROOMS[self.size])
