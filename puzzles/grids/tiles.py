"""The tiles, each as one record, and the ground that they make.

A kind is a way of moving over this ground. No kind, bound or drawing needs a tile's name, so a new
tile is one more record. Only what play changes has code of its own: cracks, gates and fire.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from puzzles.grids.board import cells_with, with_symbols
from puzzles.puzzle import Puzzle
from puzzles.scene import WALL, Cell

ONE_WAYS: dict[str, Cell] = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
ICE, PIT, SAND, CRACK, PLATE, SHUT_GATE, OPEN_GATE = "~_:%+=-"
FIRE = "*"
# These are only in scenes.
CRUMBLED = "&"  # a crack that has been left
EMBERS = ","  # floor that burns next
STONE = "'"  # floor that never burns, as under a key, a door, a flag or an exit

TURNED = str.maketrans("^>v<", ">v<^")  # a quarter turn clockwise
MIRRORED = str.maketrans("<>", "><")
_SWAPPED = str.maketrans(SHUT_GATE + OPEN_GATE, OPEN_GATE + SHUT_GATE)


class Effect(Enum):
    """What a tile does to a piece that enters it."""

    NONE = auto()
    SLIDES = auto()  # it goes on the same way
    STOPS = auto()  # even if it was rolling
    SWALLOWS = auto()  # it falls; only pieces that are pushed can


class Idea(NamedTuple):
    """Something that a level can turn on. It is needed if par changes without it."""

    name: str
    symbols: str = ""  # without it, these are floor
    partners: str = ""  # the symbols that it acts on, which stay
    allowance: str = ""  # the setting that is 0 without it
    kept: int | None = None  # if given, its pieces go one at a time, and this many of each stay
    cast: str = ""  # the pieces that the generator adds for it
    companion: str = ""  # the idea whose pieces it needs too


class Tile(NamedTuple):
    """A sort of ground: what it does, who may use it, and how it is shown."""

    symbols: str
    name: str
    rule: str
    kinds: tuple[str, ...]  # those whose boards may have it
    colour: str = "muted"  # by its name in the theme; without art of its own, it wears its symbol
    effect: Effect = Effect.NONE
    entered_by: Mapping[str, Cell] = {}  # by symbol, the only heading that it lets in
    sends_to: Callable[["Ground", Cell], Cell] | None = None  # where a piece then comes to rest
    # Whether a route over it may be shorter than one over floor. Every lower bound then gives way.
    can_shorten: bool = True
    idea: Idea | None = None  # if not one with its own name and symbols
    is_an_idea: bool = True
    later_looks: tuple[tuple[str, str], ...] = ()  # what it may turn into, each with its name

    @property
    def explained(self) -> str:
        """Its name and its rule."""
        return f"{self.name.capitalize()}: {self.rule}"


_EVERY_KIND = ("coins", "knight", "marbles", "escape")
_tiles = [
    Tile(
        "".join(ONE_WAYS),
        "one-way",
        "It is entered only the way it points, and left any way.",
        ("coins", "marbles", "escape"),
        "arrow",
        entered_by=ONE_WAYS,
        can_shorten=False,
    ),
    Tile(
        ICE,
        "ice",
        "A piece slides on until it is off the ice, or something stops it.",
        ("coins", "escape"),
        "ice",
        Effect.SLIDES,
    ),
    Tile(
        PIT,
        "pit",
        "A piece that enters it falls, as off the edge.",
        ("coins",),
        "danger",
        Effect.SWALLOWS,
    ),
    Tile(
        SAND,
        "sand",
        "A piece that rolls into it stops there, until the next move.",
        ("marbles",),
        "sand",
        Effect.STOPS,
        can_shorten=False,
    ),
    Tile(
        CRACK,
        "crack",
        "It crumbles once it is left, and can't be entered again.",
        ("knight", "escape"),
        "sand",
        can_shorten=False,
        # It matters only to a route that would come back.
        idea=Idea("crack", CRACK, companion="flags"),
        later_looks=((CRUMBLED, "crumbled"),),
    ),
    Tile(
        PLATE,
        "plate",
        "When a piece comes to rest on it, every gate opens or shuts.",
        _EVERY_KIND,
        "gate",
        can_shorten=False,
        idea=Idea("gate", PLATE, partners=SHUT_GATE + OPEN_GATE),
    ),
    Tile(
        SHUT_GATE,
        "shut gate",
        "It is a wall, though a piece that is in it may leave.",
        _EVERY_KIND,
        "gate",
        can_shorten=False,
        is_an_idea=False,
        later_looks=((OPEN_GATE, "open gate"),),
    ),
    Tile(
        OPEN_GATE,
        "open gate",
        "It is floor, until a plate shuts it.",
        _EVERY_KIND,
        "gate",
        can_shorten=False,
        is_an_idea=False,
        later_looks=((SHUT_GATE, "shut gate"),),
    ),
    Tile(
        FIRE,
        "fire",
        "After each move it spreads to the marked floor. Ending in it loses.",
        ("escape",),
        "flame",
        can_shorten=False,
        later_looks=((EMBERS, "burns next"), (STONE, "never burns")),
    ),
]


def register_tile(tile: Tile) -> None:
    """Adds a tile from outside this module."""
    _tiles.append(tile)


def tile_symbols(kind: str | None = None) -> str:
    """The symbols of the tiles that this kind may have, or of all tiles."""
    return "".join(tile.symbols for tile in _tiles if kind is None or kind in tile.kinds)


def tile_ideas(kind: str) -> list[Idea]:
    """The ideas that this kind's tiles give it."""
    own = [tile for tile in _tiles if kind in tile.kinds and tile.is_an_idea]
    return [tile.idea or Idea(tile.name, tile.symbols) for tile in own]


def tile_of(symbol: str) -> Tile:
    """The tile that this symbol stands for."""
    return next(tile for tile in _tiles if symbol in tile.symbols)


def tiles_among(symbols: str) -> list[Tile]:
    """The tiles that have any of these symbols, each with just the symbols that are there."""
    found = []
    for tile in _tiles:
        own = "".join(symbol for symbol in tile.symbols if symbol in symbols)
        if own:
            found.append(tile._replace(symbols=own))
    return found


class Ground:
    """A board's terrain. What play changes is passed in: whether the gates are `swapped`, and a
    bit for each crack that has `crumbled`."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = rows
        self.height = len(rows)
        self.width = len(rows[0]) if rows else 0

    @cached_property
    def symbols(self) -> str:
        """The symbols of the tiles that it has."""
        cells = "".join(self.rows)
        return "".join(symbol for symbol in tile_symbols() if symbol in cells)

    @cached_property
    def _tile_by_symbol(self) -> dict[str, Tile]:
        return {symbol: tile_of(symbol) for symbol in self.symbols}

    @cached_property
    def has_shortcuts(self) -> bool:
        """Whether any tile may make a route shorter than it would be over bare floor."""
        return any(tile.can_shorten for tile in self._tile_by_symbol.values())

    @cached_property
    def plates(self) -> frozenset[int]:
        """By number, in reading order. Without a gate, they do nothing."""
        if SHUT_GATE not in self.symbols and OPEN_GATE not in self.symbols:
            return frozenset()
        return frozenset(map(self.number, cells_with(self.rows, PLATE)))

    @cached_property
    def cracks(self) -> dict[Cell, int]:
        """Each one's place among the bits of `crumbled`."""
        return {cell: index for index, cell in enumerate(cells_with(self.rows, CRACK))}

    def number(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1]

    def holds(self, row: int, column: int) -> bool:
        return 0 <= row < self.height and 0 <= column < self.width

    def blocks(
        self, row: int, column: int, heading: Cell | None, swapped: int, crumbled: int = 0
    ) -> bool:
        """Whether this cell stops a piece that comes this way; a jump has no heading."""
        symbol = self.rows[row][column]
        tile = self._tile_by_symbol.get(symbol)
        if not tile:
            return symbol == WALL
        if symbol in tile.entered_by:
            return tile.entered_by[symbol] != heading
        if symbol == CRACK:
            return bool(crumbled >> self.cracks[row, column] & 1)
        return symbol == (OPEN_GATE if swapped else SHUT_GATE)

    def path(
        self,
        origin: Cell,
        heading: Cell,
        admits: Callable[[int, int], bool],
        rolls_over: Callable[[int, int], bool] | None = None,
    ) -> list[Cell]:
        """The cells at which one move could leave a piece, from its origin to where it does.

        This is the only loop that slides. A piece takes one step, unless it `rolls_over` the cell
        that it enters. The last cell is off the board if the kind `admits` that.
        """
        cells = [origin]
        row, column = origin
        while admits(row + heading[0], column + heading[1]):
            row += heading[0]
            column += heading[1]
            if not self.holds(row, column):
                return [*cells, (row, column)]
            tile = self._tile_by_symbol.get(self.rows[row][column])
            if tile and tile.sends_to:
                return [*cells, tile.sends_to(self, (row, column))]
            cells.append((row, column))
            effect = tile.effect if tile else Effect.NONE
            rolls_on = effect is Effect.NONE and rolls_over and rolls_over(row, column)
            if effect is not Effect.SLIDES and not rolls_on:
                break
        return cells

    def after_landing(self, cell: Cell) -> Cell:
        """Where a piece that jumps onto this cell comes to rest."""
        tile = self._tile_by_symbol.get(self.rows[cell[0]][cell[1]])
        return tile.sends_to(self, cell) if tile and tile.sends_to else cell

    def swallows(self, row: int, column: int) -> bool:
        """Whether a pushed piece that ends on this cell of the board falls."""
        tile = self._tile_by_symbol.get(self.rows[row][column])
        return tile is not None and tile.effect is Effect.SWALLOWS

    def swapped_after(self, swapped: int, before: Iterable[int], after: Collection[int]) -> int:
        """For a move that takes each piece from one numbered cell to another."""
        if self.plates.isdisjoint(after):
            return swapped
        moves = zip(before, after, strict=True)
        return swapped ^ any(end != start and end in self.plates for start, end in moves)

    def crumbled_after(self, crumbled: int, left: Cell) -> int:
        return crumbled | 1 << self.cracks[left] if left in self.cracks else crumbled

    def terrain(self, swapped: int, crumbled: int = 0) -> Sequence[str]:
        """The rows as they now look."""
        rows = self._swapped_rows if swapped else self.rows
        if not crumbled:
            return rows
        return with_symbols(
            rows, {c: CRUMBLED for c, at in self.cracks.items() if crumbled >> at & 1}
        )

    @cached_property
    def _swapped_rows(self) -> tuple[str, ...]:
        return tuple(row.translate(_SWAPPED) for row in self.rows)


class TiledPuzzle(Puzzle):
    """One whose board is its ground."""

    board: tuple[str, ...]

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.board)

    @property
    def tiles(self) -> str:
        return self.ground.symbols
