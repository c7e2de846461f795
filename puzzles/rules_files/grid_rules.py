"""The base class of a rules file's games."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from puzzles.scene import WALL, Cell

Move = tuple[str, Hashable] | tuple[str, Hashable, int]


class GridRules:
    """A game on a grid. A subclass's docstring gives the goal on its first line, then the help.

    It sets `kind` and `legend`, and writes `begin`, `moves`, `won` and `pieces`.
    """

    kind: ClassVar[str]
    legend: ClassVar[Mapping[str, str]]  # each symbol but floor and wall, with its name
    looks: ClassVar[Mapping[str, str]] = {}  # by symbol: a colour, a shape or a glyph
    # On the class, the keys that a level may set, with their defaults. On a game, the level's.
    settings: Mapping[str, Any] = {}

    def __init__(self, board: Sequence[str]) -> None:
        self.board = tuple(board)
        self.__symbols = {(r, c): s for r, row in enumerate(board) for c, s in enumerate(row)}
        self.__found: dict[str, list[Cell]] = {}

    def at(self, cell: Cell) -> str:
        """The level's symbol at `(row, column)`. Off the board is wall."""
        return self.__symbols.get(cell, WALL)

    def find(self, symbols: str) -> list[Cell]:
        """The cells that hold any of these symbols in the level, in reading order."""
        wanted = "".join(symbols)
        if wanted not in self.__found:
            self.__found[wanted] = [cell for cell, s in self.__symbols.items() if s in wanted]
        return self.__found[wanted].copy()

    def begin(self) -> Hashable:
        """The first state. Raise `ValueError` to say why the board is not valid."""
        raise NotImplementedError

    def moves(self, state: Any) -> Iterable[Move]:
        """`(move, state)` or `(move, state, cost)` for each legal move."""
        raise NotImplementedError

    def won(self, state: Any) -> bool:
        """Whether this state is a win."""
        raise NotImplementedError

    def lost(self, state: Any) -> bool:
        """Whether this state, which is not a win, ends the game."""
        return False

    def pieces(self, state: Any) -> Iterable[tuple[Cell | Collection[Cell], str]]:
        """`(cell, symbol)` or `(cells, symbol)` for all that is drawn, the later on top."""
        raise NotImplementedError

    def name(self, state: Any) -> str:
        """A few words for this state, where a search is watched or traced."""
        raise NotImplementedError

    def lower_bound(self, state: Any) -> float:
        """Never more than the cost to win, for the A* that is watched; infinity for a dead end."""
        return 0
