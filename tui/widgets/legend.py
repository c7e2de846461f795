"""The tiles on a board, each with its look and its name."""

from functools import lru_cache

from textual.color import Color
from textual.content import Content

from puzzles.tiles import tiles_among
from tui.drawing.look import Look
from tui.drawing.tile_art import tile_patch
from tui.widgets.text import MUTED


def swatch(look: Look, symbol: str) -> Content:
    """A tile as the smallest cells show it."""
    [[left, right]] = tile_patch(look, symbol, 1, look["floor"])
    return Content.styled(
        left.char + right.char, f"{Color(*left.ink).hex} on {Color(*left.paper).hex}"
    )


@lru_cache(maxsize=8)
def legend(look: Look, symbols: str, width: int) -> Content:
    """In as many columns as fit."""
    entries = [
        Content.assemble(swatch(look, tile.symbols[0]), (f" {tile.name}", MUTED))
        for tile in tiles_among(symbols)
    ]
    across = max(width // 12, 1)
    entries = [entry.truncate(width // across, pad=True) for entry in entries]
    lines = (entries[at : at + across] for at in range(0, len(entries), across))
    return Content("\n").join(map(Content("").join, lines))
