"""What each tile does, once, for every grid kind. A kind is a way of moving over this ground."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from puzzles.grids.board import cells_with, with_symbols
from puzzles.puzzle import Puzzle
from puzzles.scene import WALL, Cell

ONE_WAYS: dict[str, Cell] = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
ICE, PIT, SAND, CRACK, PLATE, SHUT_GATE, OPEN_GATE = "~_:%+=-"
FIRE = "*"
CRUMBLED, EMBERS = "&,"  # only in scenes: a crack that has been left; floor that burns next
STONE = "'"  # only in scenes: floor that never burns, as under a key, a door, a flag or an exit

LATER_LOOKS = (  # what a tile may turn into, with its name
    (CRACK, CRUMBLED, "crumbled"),
    (FIRE, EMBERS, "burns next"),
    (FIRE, STONE, "never burns"),
    (SHUT_GATE, OPEN_GATE, "open gate"),
    (OPEN_GATE, SHUT_GATE, "shut gate"),
)

TURNED = str.maketrans("^>v<", ">v<^")  # a quarter turn clockwise
MIRRORED = str.maketrans("<>", "><")
_SWAPPED = str.maketrans(SHUT_GATE + OPEN_GATE, OPEN_GATE + SHUT_GATE)


class Tile(NamedTuple):
    """A kind of ground, as the player is told of it."""

    symbols: str
    name: str
    rule: str

    @property
    def explained(self) -> str:
        """Its name and its rule."""
        return f"{self.name.capitalize()}: {self.rule}"


TILES = (
    Tile("".join(ONE_WAYS), "one-way", "It is entered only the way it points, and left any way."),
    Tile(ICE, "ice", "A piece slides on until it is off the ice, or something stops it."),
    Tile(PIT, "pit", "A piece that enters it falls, as off the edge."),
    Tile(SAND, "sand", "A piece that rolls into it stops there, until the next move."),
    Tile(CRACK, "crack", "It crumbles once it is left, and can't be entered again."),
    Tile(FIRE, "fire", "After each move it spreads to the marked floor. Ending in it loses."),
    Tile(PLATE, "plate", "When a piece comes to rest on it, every gate opens or shuts."),
    Tile(SHUT_GATE, "shut gate", "It is a wall, though a piece that is in it may leave."),
    Tile(OPEN_GATE, "open gate", "It is floor, until a plate shuts it."),
)
GATES = PLATE + SHUT_GATE + OPEN_GATE  # every grid kind has these
ALL_TILES = "".join(tile.symbols for tile in TILES)


def tile_of(symbol: str) -> Tile:
    """The tile that this symbol stands for."""
    return next(tile for tile in TILES if symbol in tile.symbols)


class Ground:
    """A board's terrain. What play changes is passed in: whether the gates are `swapped`, and a
    bit for each crack that has `crumbled`."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows, self.height, self.width = rows, len(rows), len(rows[0]) if rows else 0

    @cached_property
    def symbols(self) -> str:
        """Those of its tiles."""
        cells = "".join(self.rows)
        return "".join(symbol for symbol in ALL_TILES if symbol in cells)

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
        if symbol in ONE_WAYS:
            return ONE_WAYS[symbol] != heading
        if symbol == CRACK:
            return bool(crumbled >> self.cracks[row, column] & 1)
        return symbol in (WALL, OPEN_GATE if swapped else SHUT_GATE)

    def swapped_after(self, swapped: int, before: Iterable[int], after: Iterable[int]) -> int:
        """For a move that takes each piece from one numbered cell to another."""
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


def tiles_among(symbols: str) -> list[Tile]:
    """Those with any of these symbols, each with just the symbols that are there."""
    found = (
        tile._replace(symbols="".join(s for s in tile.symbols if s in symbols)) for tile in TILES
    )
    return [tile for tile in found if tile.symbols]
