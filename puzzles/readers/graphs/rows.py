"""Splits a text into rows of cells, as a person types them or a spreadsheet saves them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.readers.graphs.listing import MOST_LINES, too_many_roads
from puzzles.readers.graphs.numbers import is_numeric
from puzzles.readers.lines import Line, lines_in
from puzzles.text import plain, quote

SAMPLED = 50  # lines, from which a text's form is told
_COMMENT = re.compile(r"\s*(?:[#%](?![,;\t])|//)")  # `#,from,to` is a header
# A chat's fence, the rule under a table's header, or Excel's word on the separator.
_DECORATION = re.compile(r"\s*(?:```.*|[\s|+]*:?[-=]{3,}[-=:|+\s]*|sep=.|[,;\t\"]*)\s*")
NETWORKX_LINE = r"([^{}:=]+?)[\s,;]+(\{(?:\s*['\"].*)?\})\s*"  # A B {'weight': 5}
_LAST_REMARK = re.compile(r"\s(?:#|//)\s")


class Row(NamedTuple):
    line: int
    cells: list[str]
    is_two_way: bool = False

    def __str__(self) -> str:
        return quote(" ".join(self.filled))

    @property
    def filled(self) -> list[str]:
        """Its cells, without the blank ones at its end."""
        count = len(self.cells)
        while count and not self.cells[count - 1]:
            count -= 1
        return self.cells[:count]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


def content_lines(text: str) -> tuple[list[Line], list[Line]]:
    """The lines that hold anything, and the comments."""
    lines: list[Line] = []
    comments: list[Line] = []
    is_in_a_cell = False  # a quoted cell of a table may hold line ends
    for line in lines_in(text):
        if is_in_a_cell:
            lines[-1] = Line(lines[-1].number, f"{lines[-1].text} {line.text}")
            is_in_a_cell = line.text.count('"') % 2 == 0
        elif _COMMENT.match(line.text):
            comments.append(line)
        elif not _DECORATION.fullmatch(line.text):
            lines.append(line)
            is_in_a_cell = line.text.count('"') % 2 == 1 and _opens_a_cell(line.text)
        if len(lines) > MOST_LINES:
            raise too_many_roads(line.number)
        if is_in_a_cell and line.number > lines[-1].number + SAMPLED:
            break
    if is_in_a_cell:
        raise InputError("a quotation mark is never closed", lines[-1].number)
    return lines, comments


def _opens_a_cell(text: str) -> bool:
    return bool(re.search(r'(?:^|[,;\t]) *"(?:[^"]|"")*+$', text))


def without_remark(text: str) -> str:
    """Without a comment at its end."""
    return _LAST_REMARK.split(text)[0]


def separator_of(lines: Sequence[Line]) -> str:
    """The mark that most lines have between their cells, or a space."""
    sample = [
        re.sub(r'"[^"]*"', "", without_remark(text)).strip(" ") for _, text in lines[:SAMPLED]
    ]
    # In `A B 2,5` the comma is a decimal one, and in `A B 5;` the semicolon only ends the line.
    sample = [re.sub(r"^([^\s,;]+ +[^\s,;]+ +[0-9]+),(?=[0-9]+$)", r"\1", text) for text in sample]
    sample = [text.rstrip(",;") if " " in text else text for text in sample]
    marks = Counter({mark: sum(mark in text for text in sample) for mark in "\t;|,"})
    [(mark, count)] = marks.most_common(1)
    return mark if count and 2 * count >= len(sample) else " "


def rows_of(lines: Sequence[Line], separator: str) -> list[Row]:
    """Blank rows are dropped, and so are blank columns at the sides."""
    if separator == " ":
        return [Row(number, words_of(text)) for number, text in lines]
    rows = [row for row in _table_rows(lines, separator) if any(row.cells)]
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    first = min(used, default=0)
    last = max(used, default=0)
    return [Row(row.line, row.cells[first : last + 1]) for row in rows]


def words_of(text: str) -> list[str]:
    """Split by spaces, except between quotation marks."""
    text = without_remark(plain(text)).rstrip(",; ")
    if '"' not in text:
        return text.split()
    return [quoted or bare for quoted, bare in re.findall(r'"([^"]+)"|(\S+)', text)]


def _table_rows(lines: Sequence[Line], separator: str) -> Iterator[Row]:
    for number, text in lines:
        if separator not in text and all(map(is_numeric, text.split())):  # counts above a table
            yield Row(number, text.split())
            continue
        try:
            [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True)
        except csv.Error as error:
            raise InputError(f"{quote(text)} is not a row of a table: {error}", number) from None
        cells[-1] = without_remark(cells[-1]) if not text.rstrip().endswith('"') else cells[-1]
        yield Row(number, [cell.strip() for cell in cells])


def usual_width(rows: Sequence[Row]) -> int:
    """The number of cells that most of the first rows have."""
    widths = Counter(len(row.filled) for row in rows[: 10 * SAMPLED])
    return max(widths, key=lambda width: (widths[width], width), default=2)


def as_lines(rows: Sequence[Row]) -> list[Line]:
    return [Line(row.line, " ".join(row.filled)) for row in rows]
