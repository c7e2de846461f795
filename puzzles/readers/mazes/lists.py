"""A maze as a program writes it: a list of rows, each a list of cells or a string."""

import re

from puzzles.errors import InputError
from puzzles.readers.code.brackets import Word, parse
from puzzles.readers.code.changes import refuse_changes
from puzzles.readers.code.values import Items, Value, bare_rows, literals_in, text_of
from puzzles.readers.lines import Line
from puzzles.text import quote

_OPENING = r"""[\[{(]\s*+(?:(?:#|//).*+\s*+)?(?:["']|[\[{(]\s*+["'\w]|[0-9]++[ ,])"""
_CELLS = {"True": "1", "true": "1", "False": "0", "false": "0", "": " "}


def digit_of(cell: str) -> str:
    """The digit that numpy or a spreadsheet wrote as 1.0 or 1.00E+00; any other cell as it is."""
    found = re.fullmatch(r"([0-9])(?:\.0*)?(?:[eE]\+0+)?", cell) if len(cell) > 1 else None
    return found[1] if found else cell


def rows_of_a_list(text: str) -> list[Line] | None:
    """None if the text holds no such list."""
    if not re.search(_OPENING, text):
        return None
    program = parse(text)
    value = bare_rows(program)
    if not value:
        found = list(literals_in(program, _is_a_grid))
        if not found:
            return None
        if len(found) > 1:
            cause = f"this and line {found[0][1].line} may each be the maze; give the maze alone"
            raise InputError(cause, found[1][1].line)
        refuse_changes(program, found[0][0])
        assert isinstance(found[0][1], Items)
        value = found[0][1]
    return [Line(row.line, _cells(row)) for row in value.items]


def _is_a_grid(value: Value) -> bool:
    """A search's list of steps has rows of just two."""
    if not isinstance(value, Items) or len(value.items) < 2:
        return False
    first = value.items[0]
    if isinstance(first, Word):
        return first.sort == "string" and len(first.text) > 2 and not first.text.islower()
    return isinstance(first, Items) and len(first.items) > 2


def _cells(row: Value) -> str:
    if not isinstance(row, Items):
        return text_of(row)
    cells = [_CELLS.get(text) or digit_of(text) for text in map(text_of, row.items)]
    for cell in cells:
        if len(cell) > 1:
            raise InputError(f"the cell {quote(cell)} is more than one symbol", row.line)
    return "".join(cells)
