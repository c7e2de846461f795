"""The tiles and figures on a board, each with its look and its name."""

from functools import lru_cache

from textual.color import Color
from textual.content import Content

from puzzles.grids.tiles import tiles_among
from puzzles.scene import Figure
from tui.drawing.grid.tile_art import tile_patch
from tui.drawing.look import Look
from tui.widgets.text import MUTED, flowed


def swatch(look: Look, symbol: str) -> Content:
    """A tile as the smallest cells show it."""
    [[left, right]] = tile_patch(look, symbol, 1, look["floor"])
    return Content.styled(
        left.char + right.char, f"{Color(*left.ink).hex} on {Color(*left.paper).hex}"
    )


@lru_cache(maxsize=8)
def legend(look: Look, tiles: str, figures: tuple[Figure, ...], width: int) -> Content:
    """As many to a line as fit. Figures that share a name share an entry."""
    marks = {tile.name: swatch(look, tile.symbols[0]) for tile in tiles_among(tiles)}
    for tile in tiles_among(tiles):
        marks |= {name: swatch(look, later) for later, name in tile.later_looks}
    for figure in figures:
        mark = Content.styled(look.glyph(figure), f"bold {Color(*look[figure.tint]).hex}")
        marks[figure.name] = marks.get(figure.name, Content()) + mark
    entries = (Content.assemble(mark, (f" {name}", MUTED)) for name, mark in marks.items())
    return flowed((entry.truncate(width) for entry in entries), width)
