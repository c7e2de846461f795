"""Bitmaps drawn with quarter blocks, which give two pixels a character each way."""

from collections import Counter
from functools import lru_cache

from puzzles.scene import Bitmap
from tui.drawing.canvas import Canvas, Colour, Point, mix
from tui.drawing.grid.shapes import CLEAR
from tui.drawing.look import BLACK, WHITE, Look

QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # indexed by a bit for each filled quarter

# A character of a sprite: its offset, its block, the pixel that inks it and the one behind.
_Block = tuple[int, int, str, str, str]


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


def draw_bitmap(
    canvas: Canvas,
    look: Look,
    bitmap: Bitmap,
    corner: Point,
    tint: Colour,
    symbol: str,
    strength: float = 1,
) -> None:
    """`corner` is its top left, in pixels. ASCII has `symbol` for every block."""
    shades = {"#": tint, "+": mix(tint, WHITE, 0.5 * strength), "-": mix(tint, BLACK, 0.25)}
    shades |= {"*": mix(tint, WHITE, 0.85 * strength), "=": BLACK}
    left, top = corner
    for x, y, block, ink, behind in _blocks(bitmap, left % 2, top % 2):
        x = left // 2 + x
        y = top // 2 + y
        if not look.ascii:
            canvas.write(x, y, block, shades[ink], shades.get(behind))
        elif ink == "=":
            canvas.write(x, y, " ", tint)
        elif behind != CLEAR or QUARTERS.index(block).bit_count() > 1:
            canvas.write(x, y, symbol, tint, bold=True)


def ink_on(paper: Colour) -> Colour:
    """Black or white, whichever reads better."""
    return BLACK if 3 * paper[0] + 6 * paper[1] + paper[2] > 1150 else WHITE
