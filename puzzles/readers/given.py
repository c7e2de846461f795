"""What every reader is given."""

from functools import cached_property
from typing import NamedTuple

from puzzles.puzzle import Puzzle
from puzzles.readers.flags import Flags, Layout
from puzzles.scene import Cell
from puzzles.text import plain


class Sketch(NamedTuple):
    """A maze's picture, with what is known so far of its walls and its ends."""

    rows: tuple[str, ...]
    walls: str = ""
    start: Cell | None = None
    ends: tuple[Cell, ...] = ()


class Choices:
    """What the user could choose among. A reader fills it in as it goes, even if it then fails."""

    columns: tuple[str, ...] = ()
    end_columns: tuple[str, ...] = ()  # the two that were taken for the ends of a road
    costs: tuple[str, ...] = ()  # the columns or attributes that may hold the cost
    cost: str | None = None  # the one that was taken
    is_nameless_matrix: bool = False
    rooms: tuple[str, ...] = ()
    graph: Puzzle | None = None  # it may not yet have the right start and end
    sketch: Sketch | None = None

    def __init__(self) -> None:
        self.layouts: dict[Layout, str] = {}  # what each would make of the text


class Given:
    """A text with plain line ends, and the user's flags for it."""

    def __init__(self, typed: str, flags: Flags, choices: Choices | None = None) -> None:
        self.typed = typed
        self.flags = flags
        self.choices = choices or Choices()

    @cached_property
    def plain(self) -> str:
        """The text without lookalikes of ASCII. Names and titles come from `typed` instead."""
        return plain(self.typed)
