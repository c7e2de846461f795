"""Where a maze starts and ends: as the flags say, or its letters, or the shape of its border."""

import re
from collections import Counter
from itertools import groupby

from puzzles.errors import UnsettledError
from puzzles.grids.board import cells_with
from puzzles.readers.given import Sketch
from puzzles.scene import Cell, cell_text
from puzzles.text import listed, plain, quote

_PAIRS = (("S", "EGFXT"), ("A", "B"), ("s", "egfxt"), ("a", "b"))
_ADVICE = "a symbol or row,column"


def end_letters(symbols: Counter[str], walls: str, has_a_start: bool) -> tuple[str, str]:
    """The letter of the start, if it is there, and all those that are there and may be the end."""
    pairs = [
        (
            "".join(set(start) & set(symbols) - set(walls)),
            "".join(e for e in ends if e in symbols and e not in walls),
        )
        for start, ends in _PAIRS
    ]
    fitting = [(start, ends) for start, ends in pairs if start or (ends and has_a_start)]
    return max(fitting, key=all, default=pairs[0])


def cells_at(place: str, which: str, sketch: Sketch) -> list[Cell]:
    """The floor cells that a symbol or a `row,column` stands for."""
    rows = sketch.rows
    place = plain(place).strip()
    if found := re.fullmatch(r"[(\[]?([0-9]{1,9})\s*[, ]\s*([0-9]{1,9})[)\]]?", place):
        cells = [(int(found[1]), int(found[2]))]
        if cells[0][0] >= len(rows) or cells[0][1] >= len(rows[0]):
            last = cell_text((len(rows) - 1, len(rows[0]) - 1))
            raise UnsettledError(f"the {which} {place} is outside; cells run from 0,0 to {last}")
    elif len(place) == 1:
        cells = list(cells_with(rows, place)) or list(cells_with(rows, place.swapcase()))
        if not cells:
            raise UnsettledError(f"the {which} {quote(place)} is not in the picture")
    else:
        raise UnsettledError(f"the {which} {quote(place)} is not {_ADVICE}")
    row, column = cells[0]
    if rows[row][column] in sketch.walls:
        raise UnsettledError(f"the {which} {quote(place)} is in a wall; cells count from 0,0")
    if which == "start" and len(cells) > 1:
        places = listed([cell_text(cell) for cell in cells])
        raise UnsettledError(f"{quote(place)} is at {places}; give one start with --start")
    return cells


def unmarked_ends(sketch: Sketch) -> list[list[Cell]]:
    """The border's two openings, or else two corners. There are none if neither will do."""
    rows = sketch.rows
    border = _border(len(rows), len(rows[0]))
    is_floor = {(row, column): rows[row][column] not in sketch.walls for row, column in border}
    first_wall = next((at for at, cell in enumerate(border) if not is_floor[cell]), 0)
    runs = groupby(border[first_wall:] + border[:first_wall], is_floor.get)
    openings = sorted(sorted(cells) for is_open, cells in runs if is_open)
    corners = [(0, 0), (len(rows) - 1, len(rows[0]) - 1)]
    if [len(cells) for cells in openings] == [1, 1]:
        return openings
    if all(is_floor[corner] for corner in corners):
        return [[corner] for corner in corners]
    return openings if len(openings) == 2 else []


def _border(height: int, width: int) -> list[Cell]:
    """Its cells, clockwise."""
    top = [(0, column) for column in range(width)]
    right = [(row, width - 1) for row in range(height)]
    bottom = [(height - 1, column) for column in reversed(range(width))]
    left = [(row, 0) for row in reversed(range(height))]
    return list(dict.fromkeys(top + right + bottom + left))


def missing(which: str) -> UnsettledError:
    return UnsettledError(f"nothing says where to {which}; give --{which}, as {_ADVICE}")
