"""What the climb needs of each shape of puzzle: random drafts, and small edits to them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, TypeVar

from puzzles.drafts.graph import GraphDraft
from puzzles.drafts.grid import GridDraft
from puzzles.scene import Place
from solvers.generate.request import LevelRequest

_Item = TypeVar("_Item")
_Draft = TypeVar("_Draft", GridDraft, GraphDraft)


class Dice(Random):
    """Uses only `random`, the one method whose sequence Python promises to keep."""

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[int(self.random() * len(items))]


class Mutator(ABC, Generic[_Draft]):
    def __init__(self, request: LevelRequest, dice: Dice) -> None:
        self.request = request
        self.dice = dice

    @abstractmethod
    def fresh(self) -> _Draft: ...

    def furnished(self, draft: _Draft) -> _Draft:
        """With what the request needs on it."""
        return draft

    @abstractmethod
    def edited(self, draft: _Draft, route: Sequence[Place]) -> _Draft:
        """`route` has the places where an edit is likeliest to matter, if the draft can be won."""

    def finished(self, draft: _Draft) -> _Draft:
        """The same puzzle, as it is to be shown."""
        return draft

    def keeps_the_cast(self, draft: _Draft, restarted: _Draft) -> bool:
        """Whether a later position of the draft is as good a level to go on with."""
        return True

    @abstractmethod
    def parts(self, draft: _Draft) -> list[Any]:
        """What a finished level may be able to spare."""

    @abstractmethod
    def without(self, draft: _Draft, part: Any) -> _Draft | None:
        """None if that part must stay, or has already gone."""
