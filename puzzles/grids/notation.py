"""Moves as people write them."""

import re

from puzzles.errors import InputError
from puzzles.puzzle import Puzzle
from puzzles.scene import Cell, cell_text
from puzzles.text import quote

HEADINGS: dict[str, Cell] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
DIRECTION_NAMES = {"U": "up", "D": "down", "L": "left", "R": "right"}
CHESS_BOARD = (8, 8)
_LETTERS = {name: letter for letter, name in DIRECTION_NAMES.items()}


def parse_directions(word: str) -> list[str]:
    """`UULD`, in either case, or one direction's name."""
    letters = _LETTERS.get(word.lower(), word.upper())
    if not letters or not set(letters) <= HEADINGS.keys():
        raise InputError(f"{quote(word)} is not a move: use the letters U, D, L and R")
    return list(letters)


def parse_route(puzzle: Puzzle, text: str) -> list[str]:
    """Every move in `text`. An error names its line if there are several."""
    lines = text.splitlines()
    moves: list[str] = []
    for number, line in enumerate(lines, 1):
        try:
            for word in line.split():
                moves += puzzle.parse_moves(word)
        except InputError as error:
            raise InputError(error.cause, number if len(lines) > 1 else None) from None
    return moves


def chess_square(name: str) -> Cell | None:
    """The cell of a name such as `e4`, if it is one."""
    if not re.fullmatch("[a-hA-H][1-8]", name):
        return None
    return 8 - int(name[1]), ord(name[0].lower()) - ord("a")


def parse_landing(word: str) -> str | None:
    """A jump's `row,column` as the rules spell it, if the word is one."""
    found = re.fullmatch(r"(-?[0-9]{1,9}),(-?[0-9]{1,9})", word)
    return f"{int(found[1])},{int(found[2])}" if found else None


def drag_text(origin: Cell, destination: Cell) -> str:
    """The move that carries a piece between these cells, such as `2,0-2,3`."""
    return f"{cell_text(origin)}-{cell_text(destination)}"


def parse_drag(word: str) -> tuple[Cell, Cell] | None:
    """The two cells of such a move, if the word is one."""
    found = re.fullmatch(r"([0-9]{1,9}),([0-9]{1,9})-([0-9]{1,9}),([0-9]{1,9})", word)
    if not found:
        return None
    return (int(found[1]), int(found[2])), (int(found[3]), int(found[4]))
