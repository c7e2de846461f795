"""Pieces that fill their cells as one solid, the outlines where they belong, and the way out."""

from functools import lru_cache

from puzzles.scene import Bitmap, Cell, Figure, Piece, Shape
from tui.drawing.canvas import Canvas, Colour, Point, mix
from tui.drawing.grid.quarters import draw_bitmap, ink_on
from tui.drawing.grid.shapes import CLEAR, is_inked, wears_large
from tui.drawing.look import Look

_Body = tuple[Cell, ...]


def label_place(body: _Body) -> tuple[float, float]:
    """In cells from the first: the middle of a rectangle, or else the cell nearest its middle."""
    row = sum(down for down, _ in body) / len(body)
    column = sum(right for _, right in body) / len(body)
    is_a_rectangle = len({down for down, _ in body}) * len({r for _, r in body}) == len(body)
    if is_a_rectangle:
        return row, column
    return min(body, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column))


@lru_cache(maxsize=256)
def _bitmap(body: _Body, height: int, is_hollow: bool, digit: str) -> Bitmap:
    """From the body's leftmost column. A gap all round parts it from its neighbours."""
    cells = set(body)
    first = min(right for _, right in body)

    def is_within(x: int, y: int, margin: int) -> bool:
        corners = ((x + a, y + b) for a in (-margin, margin) for b in (1 - margin, margin))
        return all((b // (2 * height), first + a // (4 * height)) in cells for a, b in corners)

    row, column = label_place(body)
    digit_x = round((column - first + 0.5) * 4 * height) - 3
    digit_y = round((row + 0.5) * 2 * height) - 3

    def pixel(x: int, y: int) -> str:
        if not is_within(x, y, 1):
            return CLEAR
        if is_hollow:
            return CLEAR if is_within(x, y, 2) else "#"
        if digit and is_inked(digit, x - digit_x, y - digit_y):
            return "="
        if not is_within(x, y + 1, 1):
            return "-"
        # A character at its side has the gap in it too, and so no room for a second shade.
        is_lit = height > 2 and not is_within(x, y - 1, 1) and is_within(x, y + 1, 2)
        return "+" if is_lit else "#"

    width = 4 * height * (1 + max(right for _, right in body) - first)
    lines = 2 * height * (1 + max(down for down, _ in body))
    return tuple("".join(pixel(x, y) for x in range(width)) for y in range(lines))


def draw_slab(
    canvas: Canvas,
    look: Look,
    figure: Figure,
    place: tuple[float, float],
    height: int,
    tint: Colour,
) -> None:
    """Or its outline. It stands with its first cell at this row and column."""
    is_hollow = figure.art is Shape.OUTLINE
    if height == 1:
        _draw_small(canvas, look, figure, (round(place[0]), round(place[1])), tint)
        return
    if is_hollow:
        tint = mix(look["floor"], tint, 0.6)
    label = look.glyph(figure) if figure.is_labelled else ""
    digit = label if wears_large(label, height) and not (is_hollow or look.ascii) else ""
    left = round((place[1] + min(right for _, right in figure.body)) * 4 * height)
    corner = left, round(place[0] * 2 * height)
    bitmap = _bitmap(figure.body, height, is_hollow, digit)
    draw_bitmap(canvas, look, bitmap, corner, tint, ":" if is_hollow else figure.symbol)
    if label and not digit and not look.ascii:
        x, y = _label_point(figure, place, height)
        if is_hollow:
            canvas.write(x, y, label, tint, bold=True)
        else:
            canvas.write(x, y, label, ink_on(tint), tint, bold=True)


def _label_point(figure: Figure, place: tuple[float, float], height: int) -> Point:
    row, column = label_place(figure.body)
    x = round((place[1] + column) * 2 * height) + height - 1
    return x, int((place[0] + row) * height + (height - 1) / 2)


def draw_picked(canvas: Canvas, look: Look, piece: Piece, height: int) -> None:
    """Brackets round its label, so that the pick does not depend on colour."""
    x, y = _label_point(piece.figure, piece.cell, height)
    is_large = wears_large(piece.figure.glyph, height) and not look.ascii
    ink = look["chosen"] if look.ascii else ink_on(look[piece.figure.tint])
    canvas.write(x - (2 if is_large else 1), y, "[", ink, bold=True)
    canvas.write(x + (3 if is_large else 1), y, "]", ink, bold=True)


def _draw_small(canvas: Canvas, look: Look, figure: Figure, first: Cell, tint: Colour) -> None:
    """Every cell wears the glyph, as two of one colour may touch."""
    glyph = look.glyph(figure)
    for row, column in figure.cells_from(first):
        if figure.art is Shape.OUTLINE:
            canvas.write(2 * column, row, "::", tint, mix(look["floor"], tint, 0.2))
        else:
            canvas.write(2 * column, row, f"{glyph} ", ink_on(tint), tint, bold=True)


def draw_exit(canvas: Canvas, figure: Figure, cell: Cell, height: int, tint: Colour) -> None:
    """It opens the fence, and points out."""
    x = cell[1] * 2 * height
    for line in range(height):
        is_middle = abs(2 * line - (height - 1)) <= 1
        canvas.write(x, cell[0] * height + line, figure.glyph * 2 if is_middle else " ", tint)
