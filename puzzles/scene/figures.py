"""How pieces and goals look."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from puzzles.scene.cells import Cell, offset_between

Bitmap = tuple[str, ...]


class Tint(Enum):
    """A figure's colour. The theme picks its shade."""

    GOLD = auto()
    BLUE = auto()
    GREEN = auto()
    RED = auto()
    IVORY = auto()
    PURPLE = auto()
    ORANGE = auto()
    TEAL = auto()
    PINK = auto()
    BROWN = auto()
    GREY = auto()


class Shape(Enum):
    """Art that is drawn to any size."""

    DISC = auto()
    PIERCED_DISC = auto()
    BALL = auto()  # it turns as it moves
    STRIPED_BALL = auto()
    PIT = auto()
    RING = auto()
    BLOCK = auto()
    DIAMOND = auto()
    STAR = auto()
    PATCH = auto()  # a texture over the whole cell
    SLAB = auto()  # it fills all the cells of its body, as one solid
    OUTLINE = auto()  # where a slab belongs
    EXIT = auto()  # an arrow, just off the board's right edge


class Figure(NamedTuple):
    """How a piece or a goal looks.

    `art` is a shape, or bitmaps from small to large. A bitmap has two pixels a character
    each way, so a cell `h` lines high takes one of 4h by 2h. Its pixels are `.` (clear),
    `#` (the tint), `+` (lighter) and `-` (darker).
    """

    name: str
    symbol: str  # in board text
    glyph: str  # in a cell too small for the art
    tint: Tint
    art: Shape | tuple[Bitmap, ...]
    is_labelled: bool = False  # its glyph is written on its art
    body: tuple[Cell, ...] = ((0, 0),)  # its cells, from the first in reading order

    @property
    def title(self) -> str:
        """Its name; and for a slab, the mark that tells it from the others."""
        return f"{self.name} {self.glyph}" if self.art is Shape.SLAB else self.name

    def cells_from(self, first: Cell) -> list[Cell]:
        """Those that it covers when it stands there."""
        return [(first[0] + down, first[1] + right) for down, right in self.body]


def body_of(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """Each as its offset from the first in reading order."""
    ordered = sorted(cells)
    return tuple(offset_between(ordered[0], cell) for cell in ordered)
