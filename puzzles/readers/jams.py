"""Jams of blocks: a 6×6 board on each line, or one board as bare rows.

A line has 36 characters: `o` or `.` floor, `x` wall, and a capital for each block. A number before
or after it is passed over, and so are lines of other text.
"""

import re

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.fields import Fields
from puzzles.kinds.blocks import BLOCKS
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.lines import lines_in
from puzzles.readers.own_formats import bare_rows
from puzzles.readers.signs import JAM_LINE
from puzzles.text import quote

_SIDE = 6
_TO_OURS = str.maketrans("ox", ".#")
_LIKE_A_BOARD = r"[A-Za-z.#]{24,}"


def read(given: Given) -> list[Level]:
    if not re.search(JAM_LINE, given.plain) and not re.search(_LIKE_A_BOARD, given.plain):
        has_capitals_only = not re.search("[a-np-wyz]", given.plain)
        text = given.plain.translate(_TO_OURS) if has_capitals_only else given.plain
        try:
            return [bare_rows(text, BLOCKS, lanes=True)]
        except InputError as error:
            advice = "bare rows are a jam, and any other puzzle needs a level file"
            raise InputError(f"{error.cause}; {advice}", error.line) from None
    levels = []
    for number, line in lines_in(given.plain):
        if found := re.match(JAM_LINE, line):
            levels.append(_level(found["board"].translate(_TO_OURS), number))
        elif line.lstrip()[:1] not in "#;/" and (near := re.search(_LIKE_A_BOARD, line)):
            _refuse_if_meant(near[0], number)
    if not levels:
        raise InputError(f"it has no line with a board of {_SIDE**2} characters")
    return levels


def _level(cells: str, line: int) -> Level:
    rows = (cells[at : at + _SIDE] for at in range(0, len(cells), _SIDE))
    try:
        return Level(BLOCKS.from_fields(Fields({"board": "\n".join(rows), "lanes": True})))
    except InvalidPuzzleError as error:
        raise InputError(str(error), line) from None


def _refuse_if_meant(word: str, line: int) -> None:
    if len(set(word)) < 2:  # a rule across the page
        return
    if len(word) != _SIDE**2:
        raise InputError(f"{quote(word)} has {len(word)} cells, and a jam has {_SIDE**2}", line)
    cause = "a jam's line has its board, in o . x and capitals, and at most a number on each side"
    raise InputError(cause, line)
