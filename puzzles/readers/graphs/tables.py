"""Rows of cells: a list of roads or a matrix, from plain lines, a spreadsheet or nested lists."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from puzzles.errors import AmbiguousGraphError, InputError
from puzzles.readers.flags import Flags
from puzzles.readers.graphs.listing import Listing, cost_in, is_numeric, whole
from puzzles.text import plain, plural, quote

_COLUMNS = (  # what a header calls each, less any digit after it
    "from source src tail start origin begin parent u x node city room 출발 출발지 시작 시점",
    "to target dst dest destination head end child v y node city room 도착 도착지 끝 종점",
    "cost weight w distance dist length len km time minutes price fare 비용 거리 가중치 시간",
)
_NO_ROAD = {"", "0", "-", ".", "x", "inf", "infinity", "∞", "none", "null"}
_ARROW = re.compile(  # A -> B 3, or 1 - 2 : 5
    r"(.+?)(?:\s*(?:<?-+>|[→↔])\s*|\s+--?\s+)(.+?)(?:\s*[\s:=,(]\s*([-+]?[0-9][0-9.,]*)\)?)?;?"
)
_NEIGHBOURS = re.compile(r"\s*\w+\s*:(?:[\s,]*+\w++\s*(?:\([^()]*\))?)*+\s*")  # A: B, C(3)
_HYPHENED = re.compile(r"\w+-\w+(?:\s+[0-9.]+)?\s*")  # A-B 4
_ASIDE = re.compile(r"\s*(?:#(?:\s|$)|//|```)")  # a comment, or a chat's fence
_RULE = re.compile(r"[\s|]*:?-{3,}[-:|\s]*")  # under a Markdown table's header
_SAMPLED = 50  # lines, for the separator


class TextRow(NamedTuple):
    line: int
    cells: list[str]

    def __str__(self) -> str:
        return quote(" ".join(self.cells))


def rows_in(text: str) -> list[TextRow]:
    """Split by whichever separator most lines have. Blank rows and columns are dropped."""
    lines = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not (_ASIDE.match(line) or _RULE.fullmatch(line) or line[:4] == "sep=")
    ]
    sample = [re.sub(r'"[^"]*"', "", line).strip(" ") for _, line in lines[:_SAMPLED]]
    if sample and all(map(_NEIGHBOURS.fullmatch, sample)):
        return [TextRow(number, road) for number, line in lines for road in _by_neighbour(line)]
    if sample and all(map(_HYPHENED.fullmatch, sample)):
        return [TextRow(number, line.replace("-", " ", 1).split()) for number, line in lines]
    if sample and all(_ARROW.fullmatch(line) for line in sample[-2:]) and sample[0].count(",") < 2:
        return [TextRow(number, road) for number, line in lines for road in _by_arrow(line)]
    marks = Counter({mark: sum(mark in line for line in sample) for mark in "\t;|,"})
    [(mark, count)] = marks.most_common(1)
    if 2 * count < len(sample) or not count:
        return [TextRow(number, _by_spaces(line)) for number, line in lines]
    return _trimmed([TextRow(number, _by_mark(line, mark, number)) for number, line in lines])


def _by_arrow(line: str) -> list[list[str]]:
    if not (found := _ARROW.fullmatch(line.strip())):
        return [_by_spaces(line)]
    tail, head, *cost = filter(None, found.groups())
    is_two_way = bool(re.search("<-+>|↔", line))
    return [[tail, head, *cost], *([[head, tail, *cost]] if is_two_way else [])]


def _by_neighbour(line: str) -> list[list[str]]:
    """A cost may follow each in brackets."""
    tail, _, rest = line.partition(":")
    heads = re.findall(r"([^\s,()]+)\s*(?:\(([^()]*)\))?", rest)
    return [[tail.strip(), head, cost or "1"] for head, cost in heads]


def _by_spaces(line: str) -> list[str]:
    words = re.findall(r'"([^"]+)"|(\S+)', re.split(r"\s(?:#|//)\s", plain(line))[0])
    return [quoted or bare for quoted, bare in words]


def _by_mark(line: str, mark: str, number: int) -> list[str]:
    if mark not in line and all(map(is_numeric, line.split())):  # the counts, above a table
        return line.split()
    try:
        [cells] = csv.reader([line], delimiter=mark, skipinitialspace=True)
    except csv.Error as error:
        raise InputError(f"{quote(line)} is not a row of a table: {error}", number) from None
    return [cell.strip() for cell in cells]


def _trimmed(rows: list[TextRow]) -> list[TextRow]:
    rows = [row for row in rows if any(row.cells)]
    used = [at for row in rows for at, cell in enumerate(row.cells) if cell]
    first, last = min(used, default=0), max(used, default=0)
    return [TextRow(line, cells[first : last + 1]) for line, cells in rows]


def _filled(row: TextRow) -> list[str]:
    cells = list(row.cells)
    while cells and not cells[-1]:
        cells.pop()
    return cells


def read_table(rows: Sequence[TextRow], flags: Flags) -> Listing:
    """Raises `AmbiguousGraphError` where two readings would play differently."""
    if not rows:
        raise InputError("it holds no road")
    if flags.layout in (None, "matrix") and (matrix := _matrix(rows, flags)):
        return matrix
    if flags.layout == "matrix":
        raise InputError("a matrix needs as many rows as columns", rows[0].line)
    listing = Listing("a list")
    columns, body = _header(rows, listing)
    if columns is None:
        body = _after_counts(body, listing, flags)
        width = _usual_width(body)
        columns = list(range(min(max(width, 2), 3)))
        for row in (row for row in body if len(_filled(row)) != len(columns)):
            wanted = "from, to and cost" if len(columns) == 3 else "from and to"
            raise InputError(
                f"{row} has {plural(len(_filled(row)), 'value')}; a road is {wanted}", row.line
            )
    for line, cells in body:
        tail, head, *cost = (cells[at] if at < len(cells) else "" for at in columns)
        listing.add_road(tail, head, cost_in(cost[0], line) if cost else 1, line)
    return listing


def _usual_width(rows: Sequence[TextRow]) -> int:
    widths = Counter(len(_filled(row)) for row in rows)
    return widths.most_common(1)[0][0] if widths else 2


def _header(
    rows: Sequence[TextRow], listing: Listing
) -> tuple[list[int] | None, Sequence[TextRow]]:
    """The columns of the tail, the head and any cost, if a header names them; and what follows."""
    for at, row in enumerate(rows[:10]):
        words = [re.split(r"[\W\d_]", cell.casefold())[0] for cell in row.cells]
        columns: list[int] = []
        for names in map(str.split, _COLUMNS):
            named = (i for i, word in enumerate(words) if word in names and i not in columns)
            columns += [*named][:1] or [-1]
        is_a_road = any(map(is_numeric, row.cells)) or _are_rooms(row, rows[at + 1 :])
        if min(columns[:2]) >= 0 and not is_a_road:
            if at:
                listing.remarks.append(f"left out: {plural(at, 'line')} above the header")
            return _with_a_cost(columns, row, rows[at + 1 :], listing), rows[at + 1 :]
        if sum(map(is_numeric, row.cells)) > 1:
            break
    first, rest = rows[0], rows[1:]
    is_over_numbers = (
        rest and is_numeric(_filled(rest[0])[-1]) and not any(map(is_numeric, first.cells))
    )
    if is_over_numbers and len(first.cells) == len(rest[0].cells) and not _are_rooms(first, rest):
        listing.remarks.append(f"{first} is taken for a header")
        return None, rest
    if rest and not any(map(is_numeric, first.cells)) and not _are_rooms(first, rest):
        listing.remarks.append(f"{first} is taken for a road, as a header would say from and to")
    return None, rows


def _are_rooms(row: TextRow, others: Sequence[TextRow]) -> bool:
    return any(cell in other.cells for other in others for cell in row.cells[:2] if cell)


def _with_a_cost(
    columns: list[int], header: TextRow, body: Sequence[TextRow], listing: Listing
) -> list[int]:
    """Under a name that we don't know, the cost is the one other column of numbers."""
    for row in (row for row in body if len(_filled(row)) > len(header.cells)):
        raise InputError(f"{row} has more values than the header has names", row.line)
    if columns[2] >= 0:
        return columns
    others = [at for at, name in enumerate(header.cells) if at not in columns and name]
    numeric = [at for at in others if any(is_numeric("".join(r.cells[at : at + 1])) for r in body)]
    numeric = [at for at in numeric if header.cells[at].casefold() not in ("id", "no", "no.", "#")]
    if len(numeric) > 1:
        names = " or ".join(quote(header.cells[at]) for at in numeric)
        raise InputError(f"the cost may be {names}; name its column 'cost'", header.line)
    listing.remarks += [f"the cost is {quote(header.cells[at])}" for at in numeric]
    return columns[:2] + numeric


def _after_counts(rows: Sequence[TextRow], listing: Listing, flags: Flags) -> Sequence[TextRow]:
    """Past a line `rooms roads`, or a line for each, or `rooms` alone."""
    heads = [[whole(cell) for cell in _filled(row)] for row in rows[:2]]
    if not heads or flags.layout == "roads" or None in heads[0]:
        return rows
    taken = 2 if [*map(len, heads)] == [1, 1] and None not in heads[1] else 1
    rooms, *more = (number or 0 for head in heads[:taken] for number in head)
    body = rows[taken:]
    fits = more[:1] == [len(body)] and all(
        (whole(c) or 0) <= rooms for r in body for c in r.cells[:2]
    )
    if len(heads[0]) == _usual_width(body) and flags.layout is None:  # it may be a road
        others = {whole(cell) for row in body for cell in row.cells[:2]}
        is_miscounted = (  # it would otherwise lead to a room that nothing else names
            len(more) == 1
            and abs(more[0] - len(body)) <= 2
            and max(n or 0 for n in (0, *others)) <= rooms < more[0]
        )
        if not (fits or is_miscounted):
            return rows
        # A road out of the exit is never taken, and one to a room past the count leads nowhere.
        leaves_the_exit = flags.end in (None, str(rooms)) and not (flags.undirected or flags.traps)
        if len(more) > 1 or not fits or (more[0] < rooms and not leaves_the_exit):
            readings = {"counts": "a line of counts", "roads": f"a road from {rooms} to {more[0]}"}
            raise AmbiguousGraphError(readings, rows[0].line)
    elif len(more) > 1 and flags.layout is None and not fits:
        return rows
    if more and more[0] != len(body):
        cause = f"it counts {plural(more[0], 'road')}, but {plural(len(body), 'line')} follow"
        raise InputError(cause, rows[0].line)
    listing.count = rooms
    listing.remarks += [f"the third number of {rows[0]} is not used"] if more[1:] else []
    return body


def _matrix(rows: Sequence[TextRow], flags: Flags) -> Listing | None:
    """With or without a count above it, or the rooms' names along its sides."""
    if len(_filled(rows[0])) == 1 and whole(rows[0].cells[0]) == len(rows) - 1:
        rows = rows[1:]
    size = len(rows) - 1
    names = [row.cells[0] for row in rows[1:]]
    if _has_names(rows):
        rows = [TextRow(line, cells[1:]) for line, cells in rows[1:]]
    else:
        size, names = len(rows), [str(number + 1) for number in range(len(rows))]
        if not _is_a_bare_matrix(rows, flags):
            return None
    listing = Listing("a matrix")
    for name in names:
        listing.add_room(name, rows[0].line)
    for tail, row in zip(names, rows, strict=True):
        if len(row.cells) != size:
            raise InputError(f"{row} has {plural(len(row.cells), 'value')}, not {size}", row.line)
        for head, cell in zip(names, row.cells, strict=True):
            if not _is_no_road(cell):
                listing.add_road(tail, head, cost_in(cell, row.line), row.line)
    return listing


def _has_names(rows: Sequence[TextRow]) -> bool:
    """A symmetric matrix also has the same cells along its top and its side."""
    top, side = rows[0].cells, [row.cells[0] for row in rows[1:]]
    if len(side) < 2 or top[-len(side) :] != side or len(top) > len(rows):
        return False
    if len(top) < len(rows) or not all(is_numeric(cell) or _is_no_road(cell) for cell in top):
        return True
    diagonal = ["".join(row.cells[at : at + 1]) for at, row in enumerate(rows)]
    counts = any(side == [str(n + first) for n in range(len(side))] for first in (0, 1))
    return not top[0] and (counts or any(diagonal))


def _is_no_road(cell: str) -> bool:
    return cell.casefold() in _NO_ROAD or whole(cell) == 0


def _is_a_bare_matrix(rows: Sequence[TextRow], flags: Flags) -> bool:
    size, width = len(rows), Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    if not all(is_numeric(cell) or _is_no_road(cell) for cell in rows[0].cells):
        return False
    if width > 3 and width != size and flags.layout is None:
        cause = (
            f"rows of {width} values are not roads, and a matrix needs {width} of them, not {size}"
        )
        raise InputError(cause, rows[0].line)
    if width != size or size < 2:
        return False
    if size > 3 or flags.layout == "matrix":
        return True
    # Two or three rows could be as many roads. Three can't, if the last would cost nothing.
    is_hollow = all(_is_no_road("".join(row.cells[at : at + 1])) for at, row in enumerate(rows))
    if is_hollow and size == 2:
        raise AmbiguousGraphError({"matrix": "a matrix", "roads": "two roads"}, rows[0].line)
    return is_hollow
