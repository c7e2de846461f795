"""What the kinds whose pieces are all pushed at once have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from puzzles.grids.notation import DIRECTION_NAMES, HEADINGS, parse_directions
from puzzles.grids.tiles import Ground, TiledPuzzle
from puzzles.puzzle import State
from puzzles.scene import WALL, Cell

GONE = -1  # in place of the cell of a piece that has fallen


class Push(dict[int, int], ABC):
    """Where one move takes a lone piece from each cell, worked out as the cells are met."""

    def __init__(self, ground: Ground, heading: Cell, swapped: int) -> None:
        super().__init__({GONE: GONE})
        self.ground = ground
        self.heading = heading
        self.swapped = swapped

    @classmethod
    def all_on(cls, ground: Ground) -> list[dict[str, Self]]:
        """By move: with the gates as built, and swapped."""
        return [
            {move: cls(ground, heading, swapped) for move, heading in HEADINGS.items()}
            for swapped in (0, 1)
        ]

    @abstractmethod
    def path(self, piece: int) -> list[Cell]:
        """From its cell to where it stops or falls, which may be just off the board."""

    def last_cell(self, piece: int) -> Cell:
        return self.path(piece)[-1]

    @abstractmethod
    def falls_at(self, row: int, column: int) -> bool: ...

    def __missing__(self, piece: int) -> int:
        *passed, last = self.path(piece)
        end = self[piece] = GONE if self.falls_at(*last) else self.ground.number(last)
        for cell in passed[1:]:  # a piece that starts on the way goes on as this one did
            self[self.ground.number(cell)] = end
        return end


@dataclass(frozen=True)
class PushedPuzzle(TiledPuzzle):
    """A state is each piece's cell as one number. Where a plate can swap gates, whether they are
    swapped follows the pieces."""

    board: tuple[str, ...]

    @property
    @abstractmethod
    def pushes(self) -> Sequence[Mapping[str, Push]]:
        """Each move's push: with the gates as built, and then as swapped."""

    @cached_property
    def open_cells(self) -> int:
        return sum(len(row) - row.count(WALL) for row in self.board)

    @cached_property
    def count(self) -> int:
        """The number of its pieces."""
        return len(self.start) - bool(self.ground.plates)

    def start_with(self, cells: Iterable[Cell]) -> State:
        pieces = tuple(map(self.ground.number, cells))
        return (*pieces, 0) if self.ground.plates else pieces

    def cells_of(self, pieces: Iterable[int]) -> list[Cell]:
        """The cells of the pieces that have not fallen."""
        return [divmod(piece, self.ground.width) for piece in pieces if piece != GONE]

    def whereabouts(self, state: State) -> list[Cell]:
        return self.cells_of(dict.fromkeys(state[: self.count]))

    def parse_moves(self, word: str) -> list[str]:
        return parse_directions(word)

    def describe(self, move: str) -> str:
        return DIRECTION_NAMES[move]
