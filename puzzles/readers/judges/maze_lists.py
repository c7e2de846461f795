"""Finds boards that are written as a list of strings, or as a list of lists of digits."""

import re
from collections.abc import Iterator

from puzzles.errors import InputError
from puzzles.readers.judges.comments import split_comments
from puzzles.readers.judges.expressions import ends_in_operator, goes_on, later_change
from puzzles.readers.judges.lines import LineCounter, not_evaluated
from puzzles.readers.judges.literals import OPENING, read_value
from puzzles.readers.judges.page import Line
from puzzles.text import line_at, quote

_LISTS = rf"{OPENING}\s*+{OPENING}\s*+[01]\s*+[,\]}})]"  # `[[1,` or `new int[][]{{0}`
_STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
_STRINGS = rf"{OPENING}\s*+{_STRING}(?:\s*+,\s*+{_STRING})*+[\s,]*+"  # `["SO", "LE"`
_VARIABLE = (
    r"(\w++)(?:\[\d*+\])*+(?:: *+[\w<>\[\]]++)?\s*+=\s*+\Z"  # `maps[][] = ` or `maps: Grid = `
)


def find_lists(text: str, symbols: str) -> Iterator[list[Line]]:
    """The rows of each one, in live code; or if there is none, in its comments."""
    read, pattern = (_digits, _LISTS) if symbols.isdigit() else (_strings, _STRINGS)
    if any(mark in text for mark in "[{("):
        for part in split_comments(text):
            has_found = False
            at = 0
            last_end = 0  # of the last board
            while found := re.compile(pattern).search(part, at):
                start, at = found.span()
                before = part[max(start - 200, 0) : start]
                is_next_in_a_list = has_found and part[last_end:start].strip() == ","
                if not (is_next_in_a_list or _is_input(part, before, at)):
                    continue
                rows, at = read(part, found)
                cells = "".join(row.text for row in rows)
                if 2 * sum(map(cells.count, symbols)) > len(cells):
                    has_found = True
                    last_end = at
                    yield rows  # first, so that the refusal is known to be about a board
                    _refuse_changes(part, before, start, at)
            if has_found:
                return


def _is_input(text: str, before: str, at: int) -> bool:
    """A solution has lists of its own, such as `queue = [[0, 0]]` or `[[0] * m for …]`."""
    if re.match(r"\s*+\*", text[at : at + 20]):
        return False
    outside = re.sub(rf"{OPENING}\s*+\Z", "", before)  # it may be the first in a list of boards
    variable = re.search(_VARIABLE, outside)
    if variable and re.fullmatch(r"maps_?\d*", variable[1]):
        return True
    if variable and outside == before:
        return bool(re.compile(rf"solution\(\s*+{variable[1]}\s*+\)").search(text, at))
    # In no code at all; or `solution(`. After a number, it is some other problem's argument.
    line = before.rpartition("\n")[2]
    line = line if line.strip() else before.rstrip()[-1:]
    is_bare = not re.search(r"[=(\[{]|\d,\s*\Z|\b(?:in|of|return) +\Z", line)
    return is_bare or bool(re.search(r"(?:solution\(|\"maps\":)\s*+\Z", before))


def _digits(text: str, found: re.Match[str]) -> tuple[list[Line], int]:
    value = read_value(text, found.start(), "maps")
    lines = LineCounter(text)
    rows = value.value
    starts = value.item_starts
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        return [], value.end
    if any(not isinstance(cell, int) or cell < 0 for row in rows for cell in row):
        return [], value.end  # such as the steps of a solution
    texts = ["".join(str(cell) if cell < 10 else "?" for cell in row) for row in rows]
    return [Line(lines.line_at(at), row) for at, row in zip(starts, texts, strict=False)], value.end


def _strings(text: str, found: re.Match[str]) -> tuple[list[Line], int]:
    lines = LineCounter(text)
    end = found.end()
    strings = re.compile(_STRING).finditer(text, found.start(), end)
    rows = [Line(lines.line_at(each.start()), each[0][1:-1]) for each in strings]
    if all(len(row.text) < 2 for row in rows) or not all(row.text.isupper() for row in rows):
        return [], end  # such as a solution's list of the symbols
    if text[end : end + 1] not in ("]", "}", ")"):
        cause = f"the list of rows breaks off at {quote(text[end : end + 40].strip())}"
        raise InputError(cause, line_at(text, end))
    return rows, end + 1


def _refuse_changes(text: str, before: str, start: int, end: int) -> None:
    if goes_on(text, end, is_number=False):
        raise not_evaluated(text, end, "the board")
    if ends_in_operator(before.rpartition("\n")[2]):
        raise not_evaluated(text, start, "the board")
    if variable := re.search(_VARIABLE, before):
        at = later_change(text, variable[1], start, len(text), is_board=True)
        if at is not None:
            raise not_evaluated(text, at, quote(variable[1]))
