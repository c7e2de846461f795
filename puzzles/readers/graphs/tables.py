"""A table with a road in each row, with or without a header, and with titles above it."""

import re
from collections.abc import Sequence

from puzzles.errors import InputError, UnsettledError
from puzzles.readers.given import Given
from puzzles.readers.graphs import headers
from puzzles.readers.graphs.counts import roads_after_counts
from puzzles.readers.graphs.listing import COST, Listing
from puzzles.readers.graphs.matrix import read_matrix
from puzzles.readers.graphs.neighbours import as_lists
from puzzles.readers.graphs.numbers import is_numeric, may_be_a_cost, whole
from puzzles.readers.graphs.rows import SAMPLED, Row, as_lines, usual_width
from puzzles.readers.lines import passed_over
from puzzles.text import listed, plural, quote

_MOST_TITLES = 10
_SMALL_WORDS = ("my", "the", "of", "between", "for", "and", "with")
_YES = "yes y true t 1"
_NO = "no n false f 0"
_BOTH = "undirected mutual both twoway bidirectional 양방향"
# By the name of a column: its words for a two-way road, and for a one-way road if those are known.
_DIRECTIONS = {
    "type": (_BOTH, None),
    **dict.fromkeys(["direction", "방향"], (_BOTH, "directed oneway forward 단방향 일방")),
    **dict.fromkeys(["directed", "oneway", "isdirected"], (_NO, _YES)),
    **dict.fromkeys(["undirected", "twoway", "bidirectional", "bothways", "양방향"], (_YES, _NO)),
}


def read_rows(rows: Sequence[Row], given: Given) -> Listing:
    """As a matrix, if they are one, or else as a table of roads."""
    flags = given.flags
    if not rows:
        raise InputError("it holds no road")
    may_be_matrix = flags.layout in (None, "matrix") and flags.columns is None
    if may_be_matrix and (matrix := read_matrix(rows, given)):
        return matrix
    if flags.layout == "matrix":
        raise InputError("a matrix needs as many rows as columns", rows[0].line)
    return as_lists(rows, given) or read_roads(rows, given)


def read_roads(rows: Sequence[Row], given: Given) -> Listing:
    """For rows that can't be a matrix."""
    titles, header, body = _parts(rows, given)
    listing = Listing("a list", remarks=passed_over(as_lines(titles), given.flags))
    if header:
        return read_under_header(header, body, listing, given)
    body = roads_after_counts(body, listing, given)
    width = max(usual_width(body), 2)
    if given.flags.columns is not None or given.flags.cost is not None or width > 3:
        _check_widths(body, width, f"the others have {width}")
        return read_under_header(Row(rows[0].line, [""] * width), body, listing, given)
    _check_widths(
        body, width, "a road is from, to and cost" if width == 3 else "a road is from and to"
    )
    _check_both_are_rooms(body, 0, 1, given)
    listing.cost_place = "the third column"
    for row in body:
        attributes = {COST: row.cells[2]} if width == 3 else {}
        listing.add_road(row.cells[0], row.cells[1], row.line, attributes, row.is_two_way)
    return listing


def _check_widths(rows: Sequence[Row], width: int, wanted: str) -> None:
    for row in rows:
        if any(cell.count("(") != cell.count(")") for cell in row.cells[:2]):
            raise InputError(f"{row} looks like code, and not like a road", row.line)
        if len(row.filled) != width:
            raise InputError(f"{row} has {plural(len(row.filled), 'value')}; {wanted}", row.line)


def _parts(rows: Sequence[Row], given: Given) -> tuple[Sequence[Row], Row | None, Sequence[Row]]:
    """The titles, any header, and the rest."""
    width = usual_width(rows)
    above = 0
    while above < min(_MOST_TITLES, len(rows) - 1) and _is_words(
        rows[above], rows[above + 1 :], width
    ):
        above += 1
    for at, row in enumerate(rows[:above]):
        ends = _named_ends(row, given.flags.columns)
        is_next_to_roads = at == above - 1 or len(row.cells) >= width
        if ends and is_next_to_roads and not _is_a_sentence(row, rows[above]):
            return rows[:at], row, rows[at + 1 :]
    # Two words above roads that are two words each could as well be one more road.
    has_numbers = any(map(may_be_a_cost, rows[-1].cells))
    while above and not has_numbers and len(rows[above - 1].filled) == width == 2:
        above -= 1
    last = rows[above - 1]
    is_a_title = len(last.filled) < 2 or _is_a_sentence(last, rows[above])
    if above and not is_a_title and len(last.cells) >= width == len(rows[above].filled):
        return rows[: above - 1], rows[above - 1], rows[above:]
    return rows[:above], None, rows[above:]


def _named_ends(row: Row, asked: str | None) -> bool:
    """Whether it has names for a road's two ends: the usual ones, or those that were asked for."""
    if asked and all(headers.find_name(word, row.cells) is not None for word in asked.split(",")):
        return True
    return headers.end_columns(row.cells) is not None


def _is_a_sentence(row: Row, road: Row) -> bool:
    """Where spaces part the cells, a title has cells too."""
    is_too_long = len(row.cells) > len(road.cells) and all(" " not in cell for cell in row.cells)
    has_small_words = any(cell.casefold() in _SMALL_WORDS for cell in row.cells)
    return has_small_words or (is_too_long and (headers.end_columns(row.cells) or (0, 2)) != (0, 1))


def _is_words(row: Row, later: Sequence[Row], width: int) -> bool:
    """Whether it is a title or a header: neither counts, nor a road even with a fault."""
    cells = row.filled
    if all(map(is_numeric, cells)) or (len(cells) == width and any(map(is_numeric, cells))):
        return False
    if len(cells) > 2 and may_be_a_cost(cells[-1]) and len(cells) <= width + 2:
        return False
    known = {cell for other in later for cell in other.cells}
    if len(cells) > width:
        return not known.issuperset(cells[:2])
    names = [cell for cell in cells if cell and not is_numeric(cell)]
    rooms = {cell for other in later for cell in other.cells[:2]} if len(cells) == width else set()
    return not any(n in rooms or (n in known and n in cells[:2]) for n in names)


def read_under_header(header: Row, body: Sequence[Row], listing: Listing, given: Given) -> Listing:
    """Every column but the two ends becomes an attribute, from which the cost is chosen."""
    names = _column_names(header, body)
    listing.columns = given.choices.columns = tuple(names)
    tail, head = _end_columns(header, names, body, given)
    given.choices.end_columns = (names[tail], names[head])
    others = [at for at in range(len(names)) if at not in (tail, head)]
    directions = [at for at in others if _says_direction(names[at], at, body)]
    others = [at for at in others if at not in directions]
    for row in body:
        if len(row.filled) > len(names):
            raise InputError(f"{row} has more values than the header has names", row.line)
        attributes = {names[at]: row.cell(at) for at in others}
        is_two_way = row.is_two_way or any(_is_two_way(names[at], at, row) for at in directions)
        listing.add_road(row.cell(tail), row.cell(head), row.line, attributes, is_two_way)
    return listing


def _column_names(header: Row, body: Sequence[Row]) -> list[str]:
    names = []
    for at, name in enumerate(header.cells):
        if not name and at == 0 and any(header.cells) and _counts_rows(body):
            name = "index"  # as pandas and R leave it
        names.append(name if name and name not in names else f"{name or 'column'} {at + 1}")
    return names


def _counts_rows(body: Sequence[Row]) -> bool:
    numbers = [whole(row.cells[0]) for row in body]
    return None not in numbers and len(set(numbers)) == len(numbers)


def _end_columns(
    header: Row, names: list[str], body: Sequence[Row], given: Given
) -> tuple[int, int]:
    if given.flags.columns is not None:
        return _asked_columns(given.flags.columns, names)
    if named := headers.end_columns(names):
        return named
    costs = headers.cost_names(names)
    free = [
        at for at, name in enumerate(names) if name not in costs and not headers.is_serial(name)
    ]
    if len(free) < 2:
        free = list(range(len(names)))
    stems = [re.sub(r"[\W_]*(?:[0-9]+|\b[ab])$", "", name.casefold()) for name in header.cells]
    is_pair_last = len(stems) == 3 and stems[0] != stems[1] == stems[2]  # line, stop1, stop2
    if len(free) < 2 or is_pair_last or (len(free) > 2 and len(names) > 3):
        cause = f"two of its {len(names)} columns are a road's ends; say which, as in --columns 1,2"
        if not any(header.cells) and all(map(is_numeric, body[0].filled)):
            cause += f". As a matrix, it would need {len(names)} rows, not {len(body)}"
        raise UnsettledError(cause, header.line)
    _check_both_are_rooms(body, free[0], free[1], given)
    return free[0], free[1]


def _asked_columns(flag: str, names: list[str]) -> tuple[int, int]:
    words = flag.split(",")
    columns = [headers.find_column(word, names) for word in words]
    match columns:
        case [int(tail), int(head)] if tail != head:
            return tail, head
    if len(words) == 2 and None in columns:
        missing = quote(words[columns.index(None)].strip())
        raise UnsettledError(f"there is no column {missing}; it has {listed(names, most=12)}")
    raise UnsettledError("--columns takes two different columns, as in --columns from,to")


def _check_both_are_rooms(body: Sequence[Row], tail: int, head: int, given: Given) -> None:
    """Where nothing names the columns, a cost or a title must not pass for a room."""
    if given.flags.layout == "roads" or len(body) < 2:
        return
    sorts = [
        (may_be_a_cost(row.cell(tail)), may_be_a_cost(row.cell(head))) for row in body[:SAMPLED]
    ]
    if set(sorts) in ({(True, False)}, {(False, True)}):
        cause = f"{body[0]} joins a name and a number, so one of them may be no room"
        raise UnsettledError(f"{cause}; if both are rooms, say so with --columns 1,2", body[0].line)
    if sorts[0] == (False, True) and set(sorts[1:]) == {(True, True)} and len(body[0].filled) == 2:
        cause = f"{body[0]} may be a title or a road; put # before it, or give --layout roads"
        given.choices.layouts = {"roads": f"{body[0]} is a road"}
        raise UnsettledError(cause, body[0].line)


def _letters(text: str) -> str:
    return re.sub(r"(?<=\w)[-_ ]", "", text.casefold())


def _says_direction(name: str, at: int, body: Sequence[Row]) -> bool:
    """A `Type` column may instead say "highway" or "ferry"."""
    if _letters(name) not in _DIRECTIONS:
        return False
    known = [*_BOTH.split(), "directed", "oneway"]
    is_clear = _letters(name) not in ("type", "direction", "방향")
    return is_clear or any(_letters(row.cell(at)) in known for row in body)


def _is_two_way(name: str, at: int, row: Row) -> bool:
    two_way, one_way = _DIRECTIONS[_letters(name)]
    word = _letters(row.cell(at))
    if word and one_way and word not in f"{two_way} {one_way}".split():
        cause = f"{quote(row.cell(at))} under {quote(name)} says neither one-way nor two-way"
        raise InputError(cause, row.line)
    return word in two_way.split()
