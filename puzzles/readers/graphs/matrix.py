"""An adjacency matrix: the cell in row A and column B is the cost of the road from A to B.

A count may stand above it, and the rooms' names may run along its top, or its top and its side.
"""

from collections import Counter
from collections.abc import Sequence

from puzzles.errors import InputError, UnsettledError
from puzzles.readers.flags import Flags
from puzzles.readers.given import Given
from puzzles.readers.graphs.counts import refuse_layouts
from puzzles.readers.graphs.listing import COST, Listing
from puzzles.readers.graphs.numbers import is_numeric, whole
from puzzles.readers.graphs.rows import Row, as_lines
from puzzles.readers.lines import passed_over
from puzzles.text import plain, plural

_NO_ROAD = {"", "0", "-1", "-1.0", "-", "—", ".", "x", "none", "null", "nan", "na", "n/a"}
_ENDLESS = {"inf", "infinity", "∞", "max", "int_max", "max_value", "maxsize", "positive_infinity"}
_MOST_TITLES = 3


def is_no_road(cell: str) -> bool:
    word = plain(cell).casefold()
    return word in _NO_ROAD or word.rpartition(".")[2] in _ENDLESS or _is_zero(word)


def _is_zero(word: str) -> bool:
    return word.startswith("0") and not word.partition("e")[0].strip("0.,")


def _is_a_cell(cell: str) -> bool:
    return is_numeric(cell) or is_no_road(cell)


def read_matrix(rows: Sequence[Row], given: Given) -> Listing | None:
    """None if the rows are not a matrix."""
    for skipped in range(min(_MOST_TITLES + 1, len(rows))):
        if listing := _read(rows[skipped:], given):
            listing.remarks += passed_over(as_lines(rows[:skipped]), given.flags)
            return listing
        words = rows[skipped].filled
        is_a_header = len(words) == len(rows[-1].filled) < 4
        if is_a_header or 2 * sum(map(_is_a_cell, words)) > len(words):
            break
    return None


def _read(rows: Sequence[Row], given: Given) -> Listing | None:
    counts = {whole(cell) for cell in rows[0].filled}
    if (
        len(rows[0].filled) < 3
        and counts == {len(rows) - 1}
        and len(rows[-1].cells) >= len(rows) - 1
    ):
        rows = rows[1:]
    if _has_names_on_both_sides(rows):
        names = [row.cells[0] for row in rows[1:]]
        rows = [Row(row.line, row.cells[1:]) for row in rows[1:]]
    elif _has_names_on_top(rows):
        names = rows[0].cells
        rows = rows[1:]
    elif _is_bare(rows, given):
        given.choices.is_nameless_matrix = True
        first = _first_number(len(rows), given.flags)
        names = [str(first + at) for at in range(len(rows))]
    else:
        return None
    listing = Listing("a matrix", cost_place="its cells")
    for name in names:
        listing.add_room(name, rows[0].line)
    if len(listing.rooms) < len(names):
        raise InputError("two rows of the matrix have the same name", rows[0].line)
    for tail, row in zip(names, rows, strict=True):
        if len(row.cells) != len(names):
            cause = f"{row} has {plural(len(row.cells), 'value')}, not {len(names)}"
            raise InputError(cause, row.line)
        for head, cell in zip(names, row.cells, strict=True):
            if cell not in _NO_ROAD and not is_no_road(cell):
                listing.add_road(tail, head, row.line, {COST: cell})
    return listing


def _first_number(size: int, flags: Flags) -> int:
    if flags.count_from is not None:
        return flags.count_from
    words = [flags.start or "", flags.end or "", *(flags.traps or "").split(",")]
    named = {whole(word) for word in words} - {None}
    if 0 in named:
        return 0
    if size in named or not named:
        return 1
    raise UnsettledError("a matrix may count its rooms from 0 or 1; say which with --count-from")


def _has_names_on_both_sides(rows: Sequence[Row]) -> bool:
    """A symmetric matrix also has the same cells along its top and its side."""
    top = rows[0].cells
    side = [row.cells[0] for row in rows[1:]]
    if len(side) < 2 or top[-len(side) :] != side or len(top) > len(rows):
        return False
    if len(top) < len(rows) or not all(map(_is_a_cell, top)):
        return True
    has_diagonal = any(row.cell(at) for at, row in enumerate(rows))
    is_counted = any(side == [str(n + first) for n in range(len(side))] for first in (0, 1))
    return not top[0] and (is_counted or has_diagonal)


def _is_hollow(rows: Sequence[Row]) -> bool:
    return all(is_no_road(row.cell(at)) for at, row in enumerate(rows))


def _has_names_on_top(rows: Sequence[Row]) -> bool:
    top, *body = rows
    is_square = len(body) > 2 and all(len(row.cells) == len(body) for row in rows)
    return is_square and not all(map(_is_a_cell, top.cells)) and _is_hollow(body)


def _is_bare(rows: Sequence[Row], given: Given) -> bool:
    size = len(rows)
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    if width != size or size < 2 or not all(map(_is_a_cell, rows[0].cells)):
        return False
    if given.flags.layout == "matrix":
        return True
    # A few rows could be as many roads. Three can't, if the last would cost nothing.
    if size == 2 and _is_hollow(rows):
        refuse_layouts({"matrix": "a matrix", "roads": "two roads"}, rows[0].line, given)
    if size > 3 and not any(is_no_road(cell) for row in rows for cell in row.cells):
        refuse_layouts({"matrix": "a matrix", "roads": "a road a row"}, rows[0].line, given)
    return size > 3 or _is_hollow(rows)
