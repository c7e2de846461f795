"""A drawing as plain shapes, from which both SVG and pixels are made."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from tui.drawing.canvas import Colour
from tui.drawing.look import WHITE, Look

Point = tuple[float, float]
PAPER = Look(WHITE, dark=False)


class Area(NamedTuple):
    """Polygons of one colour."""

    rings: Sequence[Sequence[Point]]
    fill: Colour


class Rounded(NamedTuple):
    """A rectangle with round corners, or a disc."""

    centre: Point
    width: float
    height: float
    radius: float
    fill: Colour | None
    ink: Colour | None = None
    thickness: float = 0


class Stroke(NamedTuple):
    points: Sequence[Point]
    ink: Colour
    thickness: float


class Label(NamedTuple):
    centre: Point
    text: str
    size: float
    ink: Colour
    is_bold: bool = False


SheetPart = Area | Rounded | Stroke | Label


class Sheet(NamedTuple):
    """The later parts lie on top."""

    width: float
    height: float
    parts: list[SheetPart]


def rectangle(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def disc(
    centre: Point, radius: float, fill: Colour | None, ink: Colour | None = None, rim: float = 0
) -> Rounded:
    return Rounded(centre, 2 * radius, 2 * radius, radius, fill, ink, rim)


def between(one: Point, other: Point, share: float, aside: float = 0) -> Point:
    """That share of the way along, and then `aside` to the right of the way."""
    across = other[0] - one[0]
    down = other[1] - one[1]
    turn = aside / (hypot(across, down) or 1)
    return one[0] + across * share - down * turn, one[1] + down * share + across * turn


def arrow(points: Sequence[Point], ink: Colour, thickness: float, head: float) -> list[SheetPart]:
    before, tip = points[-2:]
    share = 1 - head / (hypot(tip[0] - before[0], tip[1] - before[1]) or 1)
    barbs = [between(before, tip, share, side * head * 0.45) for side in (-1, 1)]
    shaft = [*points[:-1], between(before, tip, max(share, 0))]
    return [Stroke(shaft, ink, thickness), Area([[tip, *barbs]], ink)]


def badge(centre: Point, text: str, size: float, ink: Colour, fill: Colour) -> list[SheetPart]:
    """A few digits or capitals on a patch of their own."""
    width = size * max(0.66 * len(text) + 0.5, 1.35)
    return [
        Rounded(centre, width, size * 1.35, size * 0.67, fill),
        Label(centre, text, size, ink, True),
    ]
