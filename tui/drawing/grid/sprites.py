"""Pieces drawn with quarter blocks, which give two pixels a character each way."""

from collections import Counter
from functools import lru_cache

from puzzles.scene import Bitmap, Figure, Shape
from tui.drawing.canvas import Canvas, Colour, mix
from tui.drawing.grid.shapes import CLEAR, shape_bitmap, wears_large
from tui.drawing.look import BLACK, WHITE, Look

QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # indexed by a bit for each filled quarter

# A character of a sprite: its offset, its block, the pixel that inks it and the one behind.
_Block = tuple[int, int, str, str, str]


def _bitmap(figure: Figure, height: int, scale: float, turn: float, label: str) -> Bitmap | None:
    if height == 1:
        return None
    if isinstance(figure.art, Shape):
        return shape_bitmap(figure.art, height, round(scale, 1), round(turn % 1 * 8) / 8, label)
    return next((art for art in reversed(figure.art) if len(art) <= 2 * height), None)


@lru_cache(maxsize=512)
def _blocks(bitmap: Bitmap, odd_x: int, odd_y: int) -> tuple[_Block, ...]:
    """A character has two colours, so the rarest of three gives way."""
    pixels = {
        (x + odd_x, y + odd_y): pixel
        for y, row in enumerate(bitmap)
        for x, pixel in enumerate(row)
        if pixel != CLEAR
    }
    blocks = []
    for x, y in {(x // 2, y // 2) for x, y in pixels}:
        four = [pixels.get((2 * x + bit % 2, 2 * y + bit // 2), CLEAR) for bit in range(4)]
        shades = [pixel for pixel, _ in Counter(four).most_common() if pixel != CLEAR]
        behind = CLEAR if CLEAR in four else shades[-1]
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
    label = figure.glyph if figure.is_labelled and not look.ascii else ""
    if figure.art is Shape.PATCH:
        _draw_patch(canvas, look, figure, place, height, tint)
        return
    bitmap = _bitmap(figure, height, max(scale, 0.1), row + column, label)
    middle = round(column * 2 * height) + height - 1, round(row * height) + (height - 1) // 2
    if bitmap is None:
        x = middle[0]
        y = round(row * height) + height // 2
        canvas.write(x, y, look.glyph(figure), tint, bold=True)
        return
    shades = {"#": tint, "+": mix(tint, WHITE, 0.5 * strength), "-": mix(tint, BLACK, 0.25)}
    shades |= {"*": mix(tint, WHITE, 0.85 * strength), "=": BLACK}
    left = round(column * 4 * height) + 2 * height - len(bitmap[0]) // 2
    top = round(row * 2 * height) + height - len(bitmap) // 2
    for x, y, block, ink, behind in _blocks(bitmap, left % 2, top % 2):
        x = left // 2 + x
        y = top // 2 + y
        if not look.ascii:
            canvas.write(x, y, block, shades[ink], shades.get(behind))
        elif ink == "=":
            canvas.write(x, y, " ", tint)
        elif behind != CLEAR or QUARTERS.index(block).bit_count() > 1:
            canvas.write(x, y, figure.symbol, tint, bold=True)
    if label and scale == 1 and not wears_large(label, height):
        if figure.art in (Shape.RING, Shape.PIT):
            canvas.write(*middle, label, tint, bold=True)
        else:
            canvas.write(*middle, label, _ink_on(tint), tint, bold=True)


def _ink_on(paper: Colour) -> Colour:
    """Black or white, whichever reads better."""
    return BLACK if 3 * paper[0] + 6 * paper[1] + paper[2] > 1150 else WHITE


def _draw_patch(
    canvas: Canvas, look: Look, figure: Figure, place: tuple[float, float], height: int, ink: Colour
) -> None:
    """Ground, with its glyph strewn over it."""
    glyph = look.glyph(figure)
    paper = mix(look["floor"], ink, 0.3)
    left = round(place[1] * 2 * height)
    top = round(place[0] * height)
    for line in range(height):
        strewn = (f"{glyph}   " * height)[2 * (line % 2) :] if height > 1 else f"{glyph} "
        canvas.write(left, top + line, strewn[: 2 * height], ink, paper)
