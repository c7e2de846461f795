"""Checks and look-ups on a board written as rows of symbols."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Protocol

from puzzles.costs import Cost
from puzzles.errors import InvalidPuzzleError
from puzzles.scene import FLOOR, WALL, Cell
from puzzles.text import plural, quote


def check_board(
    rows: Sequence[str], pieces: str, longest_side: int, ground: str = FLOOR + WALL
) -> None:
    """Refuse a board that is empty, too large or ragged, or that holds an unknown symbol."""
    if not rows or not rows[0]:
        raise InvalidPuzzleError("the board is empty", "board")
    height = len(rows)
    width = len(rows[0])
    if max(height, width) > longest_side:
        raise InvalidPuzzleError(
            f"the board is {height:,}x{width:,}; the limit is {longest_side:,} a side", "board"
        )
    symbols = ground + pieces
    without_symbols = dict.fromkeys(map(ord, symbols))
    for index, row in enumerate(rows):
        if stray := row.translate(without_symbols):
            raise InvalidPuzzleError(
                f"{quote(stray[0])} in {quote(row)} is not one of the symbols {' '.join(symbols)}",
                "board",
                index,
            )
        if len(row) != width:
            raise InvalidPuzzleError(
                f"the row {quote(row)} has {plural(len(row), 'cell')}, but the first has {width}",
                "board",
                index,
            )


def cells_with(rows: Sequence[str], symbol: str) -> Iterator[Cell]:
    """The cells that hold it, in reading order."""
    for row, text in enumerate(rows):
        column = text.find(symbol)
        while column >= 0:
            yield row, column
            column = text.find(symbol, column + 1)


def some_cells_with(rows: Sequence[str], symbol: str, name: str) -> list[Cell]:
    """The cells that hold it, of which there must be one or more."""
    if not (cells := list(cells_with(rows, symbol))):
        raise InvalidPuzzleError(f"the board has no {name} ({symbol})", "board")
    return cells


def only_cell_with(rows: Sequence[str], symbol: str, name: str) -> Cell:
    """The cell that holds it, of which there must be just one."""
    first, *others = some_cells_with(rows, symbol, name)
    if others:
        raise InvalidPuzzleError(f"the board has a second {name} ({symbol})", "board", others[0][0])
    return first


def with_symbols(rows: Sequence[str], symbols: Mapping[Cell, str]) -> tuple[str, ...]:
    """The rows, with these cells written over."""
    changed = list(rows)
    for (row, column), symbol in symbols.items():
        changed[row] = changed[row][:column] + symbol + changed[row][column + 1 :]
    return tuple(changed)


def flood(origin: Cell, is_open: Callable[[Cell], object]) -> dict[Cell, Cell]:
    """The cells that steps can reach, nearest first, each with the one before it on the way."""
    came_from = {origin: origin}
    waiting = [origin]
    for row, column in waiting:
        for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if cell not in came_from and is_open(cell):
                came_from[cell] = row, column
                waiting.append(cell)
    return came_from


def way_to(cell: Cell, came_from: Mapping[Cell, Cell]) -> list[Cell]:
    """The cells from a flood's origin to this one, with both."""
    way = [cell]
    while came_from[way[-1]] != way[-1]:
        way.append(came_from[way[-1]])
    return way[::-1]


class _HasBoard(Protocol):
    @property
    def board(self) -> Sequence[str]: ...


def board_field(puzzle: _HasBoard) -> dict[str, object]:
    """The level file's keys for a puzzle that is nothing but its board."""
    return {"board": "\n".join(puzzle.board)}


def sized_boards(puzzles: Iterable[_HasBoard]) -> str:
    """Each board under its line `rows columns`."""
    boards = (puzzle.board for puzzle in puzzles)
    return "\n".join("\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""]) for rows in boards)


def outside(what: str, value: Cost, least: int, most: int) -> str | None:
    """The complaint about a value beyond these bounds, if it is."""
    if least <= value <= most:
        return None
    return f"{what} is {value:,}, not {least:,} to {most:,}"
