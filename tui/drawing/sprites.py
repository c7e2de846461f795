"""Pieces drawn with quarter blocks, which give two pixels a character each way."""

from collections import Counter
from functools import lru_cache
from math import cos, hypot, pi, sin, tau

from puzzles.scene import Bitmap, Figure, Shape
from tui.drawing.canvas import Canvas, mix
from tui.drawing.look import BLACK, WHITE, Look

QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # indexed by a bit for each filled quarter
_CLEAR = "."

# A character of a sprite: its offset, its block, the pixel that inks it and the one behind.
_Block = tuple[int, int, str, str, str]


@lru_cache(maxsize=256)
def _disc(shape: Shape, height: int, scale: float, turn: float) -> Bitmap:
    radius = scale * (1 if height < 4 or shape is Shape.PIT else 0.84)

    def pixel(column: int, row: int) -> str:
        x = ((column + 0.5) / (2 * height) - 1) / radius
        y = ((row + 0.5) / height - 1) / radius
        distance = hypot(x, y)
        if distance > 1 or (shape is Shape.PIERCED_DISC and distance < 0.36):
            return _CLEAR
        if shape is Shape.PIT:
            return "#" if distance > (0.72 if height > 2 else 0.6) else "="
        if shape is Shape.STRIPED_BALL and abs(x * cos(turn * pi) + y * sin(turn * pi)) < 0.27:
            return "*"
        gleam = turn * tau + pi / 4
        if shape is Shape.BALL and hypot(x + cos(gleam) / 2, y + sin(gleam) / 2) < 0.3:
            return "*"
        if height > 2 and distance > 0.7 and abs(x + y) > 0.6:
            return "+" if x + y < 0 else "-"
        return "#"

    return tuple(
        "".join(pixel(column, row) for column in range(4 * height)) for row in range(2 * height)
    )


def _bitmap(figure: Figure, height: int, scale: float, turn: float) -> Bitmap | None:
    if height == 1:
        return None
    if isinstance(figure.art, Shape):
        return _disc(figure.art, height, round(scale, 1), round(turn % 1 * 8) / 8)
    return next((art for art in reversed(figure.art) if len(art) <= 2 * height), None)


@lru_cache(maxsize=512)
def _blocks(bitmap: Bitmap, odd_x: int, odd_y: int) -> tuple[_Block, ...]:
    """A character has two colours, so the rarest of three gives way."""
    pixels = {
        (x + odd_x, y + odd_y): pixel
        for y, row in enumerate(bitmap)
        for x, pixel in enumerate(row)
        if pixel != _CLEAR
    }
    blocks = []
    for x, y in {(x // 2, y // 2) for x, y in pixels}:
        four = [pixels.get((2 * x + bit % 2, 2 * y + bit // 2), _CLEAR) for bit in range(4)]
        shades = [pixel for pixel, _ in Counter(four).most_common() if pixel != _CLEAR]
        behind = _CLEAR if _CLEAR in four else shades[-1]
        inked = [pixel != behind or pixel == shades[0] for pixel in four]
        block = QUARTERS[sum(filled << bit for bit, filled in enumerate(inked))]
        blocks.append((x, y, block, shades[0], behind))
    return tuple(blocks)


def draw_figure(
    canvas: Canvas,
    look: Look,
    figure: Figure,
    place: tuple[float, float],
    height: int,
    *,
    scale: float = 1,
    strength: float = 1,
) -> None:
    """Draw it at a row and column, which may be fractions, among cells `height` lines high."""
    row, column = place
    tint = mix(look["floor"], look[figure.tint], strength)
    bitmap = _bitmap(figure, height, max(scale, 0.1), row + column)
    if bitmap is None:
        x, y = round(column * 2 * height) + height - 1, round(row * height) + height // 2
        canvas.write(x, y, figure.symbol if look.ascii else figure.glyph, tint, bold=True)
        return
    shades = {"#": tint, "+": mix(tint, WHITE, 0.5 * strength), "-": mix(tint, BLACK, 0.25)}
    shades |= {"*": mix(tint, WHITE, 0.85 * strength), "=": BLACK}
    left = round(column * 4 * height) + 2 * height - len(bitmap[0]) // 2
    top = round(row * 2 * height) + height - len(bitmap) // 2
    for x, y, block, ink, behind in _blocks(bitmap, left % 2, top % 2):
        x, y = left // 2 + x, top // 2 + y
        if not look.ascii:
            canvas.write(x, y, block, shades[ink], shades.get(behind))
        elif ink == "=":
            canvas.write(x, y, " ", tint)
        elif behind != _CLEAR or QUARTERS.index(block).bit_count() > 1:
            canvas.write(x, y, figure.symbol, tint, bold=True)
