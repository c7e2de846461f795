"""A figure, drawn at any size."""

from puzzles.scene import Bitmap, Figure, Shape
from tui.drawing.canvas import Canvas, Colour, mix
from tui.drawing.grid.quarters import draw_bitmap, ink_on
from tui.drawing.grid.shapes import shape_bitmap, wears_large
from tui.drawing.grid.slabs import draw_exit, draw_slab
from tui.drawing.look import Look


def _bitmap(figure: Figure, height: int, scale: float, turn: float, label: str) -> Bitmap | None:
    if height == 1:
        return None
    if isinstance(figure.art, Shape):
        return shape_bitmap(figure.art, height, round(scale, 1), round(turn % 1 * 8) / 8, label)
    return next((art for art in reversed(figure.art) if len(art) <= 2 * height), None)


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
    if figure.art is Shape.EXIT:
        draw_exit(canvas, figure, (int(row), int(column)), height, tint)
        return
    if figure.art in (Shape.SLAB, Shape.OUTLINE):
        draw_slab(canvas, look, figure, place, height, tint)
        return
    bitmap = _bitmap(figure, height, max(scale, 0.1), row + column, label)
    middle = round(column * 2 * height) + height - 1, round(row * height) + (height - 1) // 2
    if bitmap is None:
        x = middle[0]
        y = round(row * height) + height // 2
        canvas.write(x, y, look.glyph(figure), tint, bold=True)
        return
    left = round(column * 4 * height) + 2 * height - len(bitmap[0]) // 2
    top = round(row * 2 * height) + height - len(bitmap) // 2
    draw_bitmap(canvas, look, bitmap, (left, top), tint, figure.symbol, strength)
    if label and scale == 1 and not wears_large(label, height):
        if figure.art in (Shape.RING, Shape.PIT):
            canvas.write(*middle, label, tint, bold=True)
        else:
            canvas.write(*middle, label, ink_on(tint), tint, bold=True)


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
