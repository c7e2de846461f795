"""The four ways to write a move: `U`, `2,3`, `2,3:U` and `2,3-2,5`."""

import re
from functools import lru_cache

from puzzles.errors import InputError
from puzzles.grids.notation import (
    DIRECTION_NAMES,
    HEADINGS,
    drag_text,
    parse_directions,
    parse_drag,
)
from puzzles.scene import GridMove, offset_between
from puzzles.text import quote

FORMS = "U, D, L or R; row,column; row,column:U; or row,column-row,column"
_ON_CELL = r"(0|[1-9][0-9]{0,8}),(0|[1-9][0-9]{0,8})(?::([UDLR]))?"  # `2,3` or `2,3:U`


@lru_cache(maxsize=4096)
def read_move(move: str) -> GridMove | None:
    """Its heading and its cell, if it is spelt exactly as a move."""
    if move in HEADINGS:
        return GridMove(move, HEADINGS[move], ())
    if found := re.fullmatch(_ON_CELL, move):
        return GridMove(move, HEADINGS.get(found[3], (0, 0)), (), (int(found[1]), int(found[2])))
    cells = parse_drag(move)
    if cells and cells[0] != cells[1] and drag_text(*cells) == move:
        return GridMove(move, offset_between(*cells), (), cells[0], is_drag=True)
    return None


def parse_moves(word: str) -> list[str]:
    """As people write them: in either case, and with arrows run together."""
    if read_move(word.upper()):
        return [word.upper()]
    try:
        return parse_directions(word)
    except InputError:
        raise InputError(f"{quote(word)} is not a move: write {FORMS}") from None


def describe(move: str) -> str:
    """Such as "up", "2,3", "2,3 up" or "2,3 to 2,5"."""
    move = move.replace("-", " to ")
    return " ".join(DIRECTION_NAMES.get(part, part) for part in move.split(":"))
