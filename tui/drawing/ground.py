"""The floor and walls of a grid, in each size of cell."""

from functools import lru_cache

from puzzles.scene import WALL
from tui.drawing.canvas import Colour, Glyph, Patch, mix
from tui.drawing.look import BLACK, WHITE, Look


@lru_cache(maxsize=256)
def floor_patch(look: Look, height: int, paper: Colour) -> Patch:
    patch = [[Glyph(" ", paper, paper)] * (2 * height) for _ in range(height)]
    if height == 1 or look.ascii or look.colourless:
        patch[height // 2][height - 1] = Glyph("·", mix(paper, look["muted"], 0.5), paper)
    return patch


@lru_cache(maxsize=256)
def wall_patch(look: Look, height: int, odd: bool, open_above: bool, open_below: bool) -> Patch:
    """Neighbouring walls join up, lit along the top and shaded along the foot."""
    stone = mix(look["wall"], BLACK, 0.06 * odd)
    if look.ascii or look.colourless:
        face = Glyph(WALL if look.ascii else "▒", stone, mix(look["floor"], stone, 0.3))
        return [[face] * (2 * height)] * height
    lines = [Glyph("█", stone, stone)] * height
    if height > 2 and open_above:
        lines[0] = Glyph("▄", stone, mix(stone, WHITE, 0.18))
    if height > 1 and open_below:
        lines[-1] = Glyph("▀", stone, mix(stone, BLACK, 0.38))
    return [[glyph] * (2 * height) for glyph in lines]
