"""How each tile looks. Each has a shape of its own, so that none depends on its colour."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from puzzles.grids import tiles
from puzzles.scene import FLOOR
from tui.drawing.canvas import Colour, Glyph, Patch, mix
from tui.drawing.grid.quarters import QUARTERS
from tui.drawing.look import BLACK, Look
from tui.drawing.picture import ARROWS

# Whether a point is inked, from -1 to 1 across and down, given the height of a pixel.
_Shape = Callable[[float, float, float], bool]


class _Art(NamedTuple):
    colour: str
    wash: float  # how much of that colour its ground takes; below 0, how much darkness
    pair: str  # in the smallest cells
    art: _Shape | tuple[str, ...]  # a shape, or lines of characters that repeat


def _arrow(down: int, right: int) -> _Art:
    def shape(x: float, y: float, pixel: float) -> bool:
        ahead = x * right + y * down
        aside = abs(x * down + y * right)
        return ahead > -0.5 and aside < (0.75 - ahead) * 0.68

    return _Art("arrow", 0.1, ARROWS[down, right] * 2, shape)


def _plate(x: float, y: float, pixel: float) -> bool:
    """A cross, as in its symbol."""
    near, far = sorted((abs(x), abs(y)))
    return far < 0.76 and near < max(0.2, pixel / 2 + 0.01)


def _flames(x: float, y: float, pixel: float) -> bool:
    """Three tongues, the middle one the tallest."""
    return any(y > top + 3.4 * abs(x - at) for at, top in ((-0.62, -0.5), (0, -1.2), (0.62, -0.3)))


_ART = {
    **{symbol: _arrow(*heading) for symbol, heading in tiles.ONE_WAYS.items()},
    tiles.ICE: _Art("ice", 0.4, "╱╱", (" ╱╱     ", "     ╱  ", "╱       ", "    ╱╱  ")),
    tiles.PIT: _Art(
        "danger", -0.9, "[]", lambda x, y, pixel: max(abs(x), abs(y)) > 1 - pixel / 2 - 0.01
    ),
    tiles.SAND: _Art("sand", 0.32, "∷∷", ("∴ · ", "· ∵ ")),
    tiles.CRACK: _Art("sand", 0.12, "╳╳", (" ╲╱ ╲_", "_╱╲  ╱", " ╱ ╲╱╲")),
    tiles.CRUMBLED: _Art("muted", -0.9, "░░", ("░",)),
    tiles.FIRE: _Art("flame", 0.45, "▟▙", _flames),
    tiles.EMBERS: _Art("flame", 0.14, "''", ("' , ", ", ' ")),
    tiles.STONE: _Art("muted", 0.22, "┴┬", ("─┬──", "─┴─┬", "─┬─┴", "─┴──")),
    tiles.PLATE: _Art("gate", 0.16, "++", _plate),
    tiles.SHUT_GATE: _Art("gate", 0.3, "╫╫", ("╫",)),
    tiles.OPEN_GATE: _Art("gate", 0, "::", lambda x, y, pixel: min(abs(x), abs(y)) > 0.5),
}


# At two or three lines, a shape has too few pixels to be read.
_SMALL_ART = {
    **{(symbol, 2): [f" {ARROWS[way] * 2} "] * 2 for symbol, way in tiles.ONE_WAYS.items()},
    **{(symbol, 3): [f" {ARROWS[way]} " * 2] * 3 for symbol, way in tiles.ONE_WAYS.items()},
    (tiles.PLATE, 2): ["▗▟▙▖", "▝▜▛▘"],
}


def is_tile(symbol: str) -> bool:
    """Whether this symbol of a scene's terrain is drawn as a tile."""
    return symbol in _ART or (symbol != FLOOR and symbol in tiles.tile_symbols())


def _art_of(symbol: str) -> _Art:
    """A tile without art of its own wears its symbol."""
    if symbol in _ART:
        return _ART[symbol]
    return _Art(tiles.tile_of(symbol).colour, 0.25, symbol * 2, (f"{symbol} ", f" {symbol}"))


@lru_cache(maxsize=512)
def tile_patch(look: Look, symbol: str, height: int, floor: Colour, glow: float = 0) -> Patch:
    """On floor of this colour. `glow` lights it up, for the moment in which it changes."""
    colour, wash, pair, art = _art_of(symbol)
    ink = look[colour]
    paper = mix(floor, ink, wash) if wash >= 0 else mix(floor, BLACK, -wash)
    paper = mix(paper, ink, 0.7 * glow)
    if look.ascii:
        lines = [symbol * 2] if height == 1 else _repeated((f"{symbol} ", f" {symbol}"), height)
        lines = _repeated((symbol,), height) if symbol == tiles.SHUT_GATE else lines
    elif height == 1:
        lines = [pair]
    elif (symbol, height) in _SMALL_ART:
        lines = _SMALL_ART[symbol, height]
    else:
        lines = _repeated(art, height) if isinstance(art, tuple) else _blocks(art, height)
    return [[Glyph(char, ink, paper) for char in line] for line in lines]


def _repeated(texture: tuple[str, ...], height: int) -> list[str]:
    return [(texture[row % len(texture)] * 2 * height)[: 2 * height] for row in range(height)]


def _blocks(shape: _Shape, height: int) -> list[str]:
    def is_inked(column: int, row: int) -> bool:
        return shape((column + 0.5) / (2 * height) - 1, (row + 0.5) / height - 1, 1 / height)

    def block(x: int, y: int) -> str:
        return QUARTERS[sum(is_inked(2 * x + bit % 2, 2 * y + bit // 2) << bit for bit in range(4))]

    return ["".join(block(x, y) for x in range(2 * height)) for y in range(height)]
