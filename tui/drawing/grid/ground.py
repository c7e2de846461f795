"""The floor, walls and tiles of a grid, in each size of cell."""

from collections.abc import Iterable
from functools import lru_cache
from math import pi, sin

from puzzles.grids.tiles import PLATE
from puzzles.scene import WALL, Cell, GridScene
from tui.drawing.canvas import Canvas, Colour, Glyph, Patch, mix
from tui.drawing.grid.tile_art import is_tile, tile_patch
from tui.drawing.look import BLACK, WHITE, Look
from tui.drawing.picture import Picture
from tui.drawing.timing import phases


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


def ground_patch(look: Look, symbol: str, height: int, paper: Colour) -> Patch:
    """Floor of this colour, with any tile on it."""
    if is_tile(symbol):
        return tile_patch(look, symbol, height, paper)
    return floor_patch(look, height, paper)


def draw_ground(
    canvas: Canvas, look: Look, picture: Picture[GridScene], cells: Iterable[Cell], height: int
) -> None:
    """Once a move's pieces are at rest, what it changed lights up and is wiped over."""
    before = after = picture.scene
    pressed: set[Cell] = set()
    changed = phases(picture)[1]
    if picture.transition:
        before, move, after = picture.transition
        pressed = {m.destination for m in before.motions(move) if m.is_moving}
    floors = [look["floor"], look["other_floor"]]
    glow = round(sin(pi * changed), 1)
    for row, column in cells:
        odd = (row + column) % 2 == 1
        was = before.ground_at(row, column)
        if was == WALL:
            above, below = (not before.is_wall(row + step, column) for step in (-1, 1))
            patch = wall_patch(look, height, odd, above, below)
        elif (now := after.ground_at(row, column)) != was and is_tile(was):
            old, new = (tile_patch(look, each, height, floors[odd], glow) for each in (was, now))
            wiped = round(changed * height)
            patch = [*new[:wiped], *old[wiped:]]
        elif was == PLATE and (row, column) in pressed:
            patch = tile_patch(look, was, height, floors[odd], glow)
        else:
            patch = ground_patch(look, was, height, floors[odd])
        canvas.paste(column * 2 * height, row * height, patch)
