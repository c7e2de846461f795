"""A figure's shape as a bitmap, at any size."""

from collections.abc import Callable
from functools import lru_cache
from math import atan2, cos, hypot, pi, sin, tau

from puzzles.scene import Bitmap, Shape

CLEAR = "."
# Three pixels by five, a row to each octal digit.
_DIGITS = {
    "0": "75557", "1": "26227", "2": "71747", "3": "71717", "4": "55711",
    "5": "74717", "6": "74757", "7": "71111", "8": "75757", "9": "75717",
}  # fmt: skip
_LEAST_FOR_DIGITS = 4  # lines


def _star(x: float, y: float) -> float:
    """The edge between a point and the notch beside it is a straight line."""
    y -= 0.1
    aside = abs((atan2(x, -y) + pi / 5) % (tau / 5) - pi / 5)
    return hypot(x, y) * (cos(aside) + 2.1 * sin(aside)) / 1.25


# How far out a point lies, where 1 is the edge.
_REACH: dict[Shape, Callable[[float, float], float]] = {
    Shape.BLOCK: lambda x, y: max(abs(x), abs(y)),
    Shape.DIAMOND: lambda x, y: (abs(x) + abs(y)) / 1.2,
    Shape.STAR: _star,
}


def wears_large(label: str, height: int) -> bool:
    """Whether `shape_bitmap` draws this label itself."""
    return label in _DIGITS and height >= _LEAST_FOR_DIGITS


@lru_cache(maxsize=512)
def shape_bitmap(shape: Shape, height: int, scale: float, turn: float, label: str = "") -> Bitmap:
    """Besides a `Figure`'s pixels, it has `*` (a gleam) and `=` (black)."""
    radius = scale * (1 if height < 4 or shape is Shape.PIT else 0.84)
    has_digit = wears_large(label, height) and scale == 1

    def pixel(column: int, row: int) -> str:
        x = ((column + 0.5) / (2 * height) - 1) / radius
        y = ((row + 0.5) / height - 1) / radius
        if has_digit and is_inked(label, column - 2 * height + 3, row - height + 3):
            return "="
        if shape is Shape.BLOCK and height < 4:  # too small for a margin all round
            is_edge = column == 4 * height - 1 or max(abs(x), abs(y)) > 1
            if is_edge:
                return CLEAR
            return "-" if row == 2 * height - 1 else "#"
        return _pixel(shape, x, y, height, turn)

    return tuple(
        "".join(pixel(column, row) for column in range(4 * height)) for row in range(2 * height)
    )


def is_inked(digit: str, column: int, row: int) -> bool:
    """Pixels are twice as tall as wide, so each of the digit's takes two."""
    return 0 <= column < 6 and 0 <= row < 5 and bool(int(_DIGITS[digit][row]) & 4 >> column // 2)


def _pixel(shape: Shape, x: float, y: float, height: int, turn: float) -> str:
    distance = _REACH.get(shape, hypot)(x, y)
    hollow = {Shape.PIERCED_DISC: 0.36, Shape.RING: 0.62}.get(shape, 0)
    if not hollow <= distance <= 1:
        return CLEAR
    if shape is Shape.PIT:
        return "#" if distance > (0.72 if height > 2 else 0.6) else "="
    if shape is Shape.STRIPED_BALL and abs(x * cos(turn * pi) + y * sin(turn * pi)) < 0.27:
        return "*"
    gleam = turn * tau + pi / 4
    if shape is Shape.BALL and hypot(x + cos(gleam) / 2, y + sin(gleam) / 2) < 0.3:
        return "*"
    if shape is Shape.BLOCK:
        if distance < 1 - 1.2 / height:
            return "#"
        return "+" if x + y < 0 else "-"
    if height > 2 and distance > 0.7 and abs(x + y) > 0.6 and shape not in (Shape.RING, Shape.STAR):
        return "+" if x + y < 0 else "-"
    return "#"
