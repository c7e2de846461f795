"""What the kinds whose pieces are all pushed at once have in common."""

from dataclasses import dataclass
from functools import cached_property

from puzzles.notation import DIRECTION_NAMES, parse_directions
from puzzles.scene import WALL
from puzzles.tiles import TiledPuzzle

GONE = -1  # in place of the cell of a piece that has fallen


@dataclass(frozen=True)
class PushedPuzzle(TiledPuzzle):
    """A state is each piece's cell as one number. Where a plate can swap gates, whether they are
    swapped follows the pieces."""

    board: tuple[str, ...]

    @cached_property
    def open_cells(self) -> int:
        return sum(len(row) - row.count(WALL) for row in self.board)

    def parse_moves(self, word: str) -> list[str]:
        return parse_directions(word)

    def describe(self, move: str) -> str:
        return DIRECTION_NAMES[move]
