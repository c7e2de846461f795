"""A route across a grid, as dotted lines."""

from collections.abc import Sequence
from itertools import pairwise

from puzzles.scene import Cell, GridScene
from tui.drawing.canvas import Canvas, Colour, mix
from tui.drawing.look import Look
from tui.drawing.picture import Leg

_BRAILLE = 0x2800
_DOT_BITS = ((1, 8), (2, 16), (4, 32), (64, 128))  # by row, then column, within a character


def draw_trail(canvas: Canvas, look: Look, legs: Sequence[Leg[GridScene]], height: int) -> None:
    """What is still to come is drawn last and brightest."""
    for leg in sorted(legs, key=lambda leg: (not leg.done, -leg.number)):
        for motion in leg.scene.motions(leg.move):
            tint = look["trail"] if leg.scene.jumps else look[motion.figure.tint]
            faded = 0.55 if look.dark else 0.9
            ink = mix(look["floor"], tint, faded if leg.done else 1)
            if height > 1 or not leg.scene.jumps:
                for origin, destination in pairwise(motion.path):
                    _dotted_line(canvas, origin, destination, height, ink)
    landings: dict[Cell, list[Leg[GridScene]]] = {}
    for leg in legs:
        if leg.scene.jumps:
            for motion in leg.scene.motions(leg.move):
                landings.setdefault(motion.destination, []).append(leg)
    for cell, visits in landings.items():
        _draw_numbers(canvas, look, cell, visits, height)


def _draw_numbers(
    canvas: Canvas, look: Look, cell: Cell, visits: Sequence[Leg[GridScene]], height: int
) -> None:
    """A line for each landing on this cell. Where they don't all fit, those to come are kept."""
    shown = sorted(visits, key=lambda leg: (leg.done, -leg.number if leg.done else leg.number))
    shown = sorted(shown[:height], key=lambda leg: leg.number)
    top = cell[0] * height + (height - len(shown) + 1) // 2
    for y, leg in enumerate(shown, top):
        label = str(leg.number)[-2 * height :]
        label = label.center(min(len(label) + 2, 2 * height))
        paper = mix(look["floor"], look["trail"], 0.3 if leg.done else 1)
        ink = look["text"] if leg.done else look.paper
        x = (2 * cell[1] + 1) * height - (len(label) + 1) // 2
        canvas.write(x, y, label, ink, paper, bold=not leg.done)


def _dotted_line(canvas: Canvas, origin: Cell, destination: Cell, height: int, ink: Colour) -> None:
    dots = 4 * height  # across a cell, each way
    rows = destination[0] - origin[0]
    columns = destination[1] - origin[1]
    length = max(abs(rows), abs(columns)) * dots
    for along in range(length):
        y = round((origin[0] + 0.5 + rows * along / length) * dots)
        x = round((origin[1] + 0.5 + columns * along / length) * dots)
        if under := canvas.at(x // 2, y // 4):
            drawn = ord(under.char) - _BRAILLE
            bits = _DOT_BITS[y % 4][x % 2] | (drawn if 0 <= drawn < 256 else 0)
            canvas.write(x // 2, y // 4, chr(_BRAILLE + bits), ink)
