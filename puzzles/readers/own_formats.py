"""The table's readers for our own formats, which `puzzles.formats` defines."""

import textwrap

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.fields import Fields
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.lines import lines_in
from puzzles.registry import built_in_kind
from puzzles.scene import FLOOR
from puzzles.text import line_at, quote


def level_file(given: Given) -> list[Level]:
    from puzzles.formats.level_file import read_level_file  # tomli is slow to import

    return read_level_file(given.typed, given.flags.wanted_kind)


def share_codes(given: Given) -> list[Level]:
    from puzzles.formats.share_code import read_codes  # a level file opens without it

    return read_codes(given.plain, given.flags.wanted_kind)


def bare_board(given: Given) -> list[Level]:
    """The rows of a level file's `board`, for the kind that was asked for."""
    kind = given.flags.wanted_kind
    assert kind
    return [bare_rows(given.plain, kind)]


def boxes_board(given: Given) -> list[Level]:
    return [bare_rows(given.plain, built_in_kind("boxes"))]


def bare_rows(text: str, kind: Kind, **settings: object) -> Level:
    """The level whose `board` is all of this text."""
    _refuse_spaces(text)
    try:
        return Level(kind.from_fields(Fields({"board": text, **settings})))
    except InvalidPuzzleError as error:
        first = line_at(text, len(text) - len(text.lstrip()))
        raise InputError(str(error), first + (error.index or 0)) from None


def _refuse_spaces(text: str) -> None:
    """They may indent every row alike, or stand between all cells. Any other could be a cell."""
    rows = [line for line in lines_in(textwrap.dedent(text.expandtabs(1))) if line.text.strip()]
    width = max(len(line.text) for line in lines_in(text))
    for number, row in lines_in(text):
        if len(row) == width > 1 and not row.strip():
            raise InputError(f"this row is only spaces; write floor as {FLOOR}", number)
    are_spaced = all(not row[1::2].strip() for _, row in rows)
    for number, row in rows:
        cells = row.rstrip()[::2] if are_spaced else row.rstrip()
        if " " in cells:
            raise InputError(f"the row {quote(row)} has a space; write floor as {FLOOR}", number)
