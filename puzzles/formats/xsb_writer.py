"""Writes levels of boxes in the XSB form, which other Sokoban programs read."""

from collections.abc import Iterator, Sequence
from itertools import product

from puzzles.errors import InputError
from puzzles.grids.board import flood
from puzzles.kinds.boxes.rules import LONGEST_SIDE, Boxes
from puzzles.level import Level
from puzzles.scene import WALL, Cell, cell_text
from puzzles.text import printable

_TO_THEIRS = str.maketrans("o.", ". ")


def write_xsb(levels: Sequence[Level]) -> str:
    """Raises `InputError` for a level that the form can't hold."""
    pack = levels[0].pack
    paragraphs = [_key_lines(Title=pack.title, Author=pack.author)]
    for number, level in enumerate(levels, 1):
        if not isinstance(level.puzzle, Boxes):
            raise InputError(f"XSB holds only boxes, and puzzle {number} is {level.puzzle.kind}")
        about = _key_lines(Title=level.title, Comment=level.note, Limit=level.limit)
        paragraphs += [[f"; {number}"], [*_rows(level.puzzle, number), *about]]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _key_lines(**values: object) -> list[str]:
    given = ((key, value) for key, value in values.items() if value is not None)
    return [f"{key}: {printable(' '.join(str(value).split()))}" for key, value in given]


def _rows(puzzle: Boxes, number: int) -> Iterator[str]:
    """With a wall all round, which the form needs, and with none that touches no floor."""
    reached = set(flood(puzzle.start[0], puzzle.warehouse.floor.__contains__))
    for cell in sorted({*puzzle.start[1:]} ^ {*puzzle.warehouse.goals}):
        if cell not in reached:
            cause = f"in puzzle {number}, the porter can't reach {cell_text(cell)}"
            raise InputError(f"{cause}, which XSB would make a wall")
    height = len(puzzle.board)
    width = len(puzzle.board[0])
    around = list(product((-1, 0, 1), repeat=2))
    shown = {(row + down, column + right) for row, column in reached for down, right in around}
    rows = range(min(shown)[0], max(shown)[0] + 1)
    columns = range(min(column for _, column in shown), max(column for _, column in shown) + 1)
    if max(len(rows), len(columns)) > LONGEST_SIDE:
        raise InputError(f"puzzle {number} is {height}x{width}, and too large with a wall round it")

    def symbol_at(cell: Cell) -> str:
        if cell in reached:
            return puzzle.board[cell[0]][cell[1]].translate(_TO_THEIRS)
        return WALL if cell in shown else " "

    for row in rows:
        yield "".join(symbol_at((row, column)) for column in columns).rstrip()
