"""Tells which form a graph is in, and reads it."""

import re
from contextlib import suppress
from dataclasses import replace

from puzzles.errors import InputError
from puzzles.kinds.traps.rules import Traps
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.readers.given import Given
from puzzles.readers.graphs.listing import as_read, is_numeric, with_flags
from puzzles.readers.graphs.literals import OPENING, read_literal
from puzzles.readers.graphs.tables import read_table, rows_in

_SAMPLE = 4_000  # characters


def read(given: Given) -> list[Level]:
    """For any form but DOT."""
    text, flags = given.typed, given.flags
    if literal := OPENING.match(text):
        listing = read_literal(text, literal.end(), flags)
    else:
        listing = read_table(rows_in(text), flags)
    level = Level(with_flags(listing.maze(), flags), has_no_ends=True)
    return [as_read(level, listing.form, tuple(listing.remarks))]


def overridden(level: Level, flags: Flags) -> Level:
    """A maze that was read some other way, with these flags in place of its own."""
    if not isinstance(level.puzzle, Traps):
        raise InputError(f"it is {level.puzzle.kind}, and not a graph")
    maze = with_flags(level.puzzle, flags)
    return level if maze == level.puzzle else as_read(replace(level, puzzle=maze, par=None))


def looks_like_a_graph(text: str) -> bool:
    """By its first lines. Two words a line could as well be prose."""
    if OPENING.match(text[:_SAMPLE]):
        return True
    head = text if len(text) <= _SAMPLE else text[:_SAMPLE].rpartition("\n")[0]
    try:
        rows = rows_in(head)
    except InputError:
        return False
    if len(rows) < 2 or any(len(row.cells) < 2 for row in rows[2:]):
        return False
    is_table = len({len(row.cells) for row in rows[-3:]}) == 1 and bool(
        re.search("[,;\t|>→]", head)
    )
    has_numbers = all(is_numeric(row.cells[-1]) for row in rows[1:])
    if is_table and not has_numbers:
        with suppress(InputError):
            return bool(read_table(rows, Flags()).edges)
        return False
    return has_numbers and len(rows[-1].cells) > 1
