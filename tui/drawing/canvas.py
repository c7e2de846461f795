"""A rectangle of coloured characters to draw on."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple
from unicodedata import combining

from puzzles.text import cell_width

Colour = tuple[int, int, int]
Point = tuple[int, int]  # x, y


class Glyph(NamedTuple):
    char: str
    ink: Colour
    paper: Colour
    bold: bool = False


Patch = Sequence[Sequence[Glyph]]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(
            *((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True
        )
        return cls(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def grown(self, across: int, down: int) -> "Box":
        return Box(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom


ROUND_FRAME = "╭╮╰╯─│"
HEAVY_FRAME = "┏┓┗┛━┃"
DOUBLE_FRAME = "╔╗╚╝═║"


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """From `base` at a share of 0 to `other` at 1."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


class Canvas:
    """Drawing outside the visible part does nothing.

    A wide character is followed by an empty one. Only `label` writes them, as users' text has them.
    """

    def __init__(self, width: int, height: int, paper: Colour) -> None:
        self.rows = [[Glyph(" ", paper, paper)] * width for _ in range(height)]
        self.visible = Box(0, 0, width, height)
        self._shift = (0, 0)
        self._wide_rows: set[int] = set()

    def window(self, area: Box, origin: Point) -> "Canvas":
        """A canvas that draws into `area` of this one, with `origin` at its top left."""
        window = copy(self)
        window.visible = Box(*origin, area.width, area.height)
        window._shift = (area.x - origin[0] + self._shift[0], area.y - origin[1] + self._shift[1])
        return window

    def at(self, x: int, y: int) -> Glyph | None:
        if not self.visible.holds(x, y):
            return None
        return self.rows[y + self._shift[1]][x + self._shift[0]]

    def write(
        self,
        x: int,
        y: int,
        text: Sequence[str],
        ink: Colour,
        paper: Colour | None = None,
        bold: bool = False,
    ) -> int:
        """Write over what is there, keeping its paper unless given one. Returns the next x."""
        for offset, char in enumerate(text):
            if under := self.at(x + offset, y):
                glyph = Glyph(char, ink, paper or under.paper, bold)
                self.rows[y + self._shift[1]][x + offset + self._shift[0]] = glyph
        return x + len(text)

    def label(
        self,
        x: int,
        y: int,
        text: str,
        ink: Colour,
        paper: Colour | None = None,
        bold: bool = False,
    ) -> int:
        """As `write`, for text in any script."""
        if cell_width(text) == len(text) and all(cell_width(char) == 1 for char in text):
            return self.write(x, y, text, ink, paper, bold)
        cells: list[str] = []
        for char in text:  # an accent stays on its letter; a joiner would change the width
            if width := cell_width(char):
                cells += [char, ""][:width]
            elif cells and cells[-1] and combining(char):
                cells[-1] += char
        self._wide_rows.add(y + self._shift[1])
        return self.write(x, y, cells, ink, paper, bold)

    def finished(self) -> list[list[Glyph]]:
        """Its rows, without the halves of wide characters that were cut or drawn over."""
        for row in (self.rows[y] for y in self._wide_rows if 0 <= y < len(self.rows)):
            for x, glyph in enumerate(row):
                is_whole = x + 1 < len(row) and not row[x + 1].char
                is_stray = not glyph.char and not (x and cell_width(row[x - 1].char) == 2)
                if is_stray or (cell_width(glyph.char) == 2 and not is_whole):
                    row[x] = glyph._replace(char=" ")
        return self.rows

    def paste(self, x: int, y: int, patch: Patch) -> None:
        left, top, width, height = self.visible
        first = max(left - x, 0)
        last = min(left + width - x, len(patch[0]))
        if first < last:
            start = x + self._shift[0]
            for line in range(max(top - y, 0), min(top + height - y, len(patch))):
                row = self.rows[y + line + self._shift[1]]
                row[start + first : start + last] = patch[line][first:last]

    def fill(self, box: Box, paper: Colour) -> None:
        self.paste(box.x, box.y, [[Glyph(" ", paper, paper)] * box.width] * box.height)

    def frame(self, box: Box, lines: str, ink: Colour, paper: Colour | None = None) -> None:
        across = lines[4] * (box.width - 2)
        down = lines[5]
        self.write(box.x, box.y, lines[0] + across + lines[1], ink, paper)
        self.write(box.x, box.bottom - 1, lines[2] + across + lines[3], ink, paper)
        for y in range(box.y + 1, box.bottom - 1):
            self.write(box.x, y, down, ink, paper)
            self.write(box.right - 1, y, down, ink, paper)

    def text(self) -> list[str]:
        return ["".join(glyph.char for glyph in row).rstrip() for row in self.finished()]
