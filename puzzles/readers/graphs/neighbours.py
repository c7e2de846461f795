"""A line for each room, with the rooms that it leads to: `A: B C`, or `A: B(3), New York(5)`."""

import re
from collections.abc import Mapping, Sequence

from puzzles.errors import InputError
from puzzles.readers.flags import Layout
from puzzles.readers.given import Given
from puzzles.readers.graphs.counts import refuse_layouts
from puzzles.readers.graphs.listing import COST, Listing
from puzzles.readers.graphs.numbers import may_be_a_cost
from puzzles.readers.graphs.rows import SAMPLED, Row, without_remark
from puzzles.readers.lines import Line, passed_over
from puzzles.text import plain, quote

_LINE = re.compile(r"\s*([^:,;\t<>]+?)\s*:(?![0-9]{2}[,;\t])\s*\[?(.*?)\]?[\s,;]*")
_WITH_COST = re.compile(r"(.+?)\s*(?:\(\s*([-+.$0-9][^()]*)\)|[:=]\s*(.+))|\((.+),\s*(.+)\)")
_ITEM = r"(?:\([^()]*\)|[^{}])+"


def _match(line: Line) -> re.Match[str] | None:
    return _LINE.fullmatch(without_remark(plain(line.text)))


def has_neighbours(lines: Sequence[Line]) -> bool:
    fits = [bool(_match(line)) for line in lines[:SAMPLED]]
    return 2 * sum(fits) > len(fits)


def are_mutual(lists: Mapping[str, Sequence[str]]) -> bool:
    """Whether each names the rooms that name it, as few lists of roads would by chance."""
    pairs = {(tail, head) for tail, heads in lists.items() for head in heads}
    is_simple = all(tail != head for tail, head in pairs) and len(pairs) == sum(
        map(len, lists.values())
    )
    return len(lists) > 2 and is_simple and all((head, tail) in pairs for tail, head in pairs)


def from_lists(rows: Sequence[Row]) -> Listing:
    """Each row is a room and then its neighbours."""
    listing = Listing("lists of neighbours")
    for row in rows:
        listing.add_room(row.cells[0], row.line)
    for row in rows:
        for head in row.filled[1:]:
            listing.add_road(row.cells[0], head, row.line, {})
    return listing


def as_lists(rows: Sequence[Row], given: Given) -> Listing | None:
    """None unless the rows are to be read as `from_lists` does. A doubt is refused."""
    if given.flags.layout == "neighbours":
        return from_lists(rows)
    lists = {row.cells[0]: row.filled[1:] for row in rows}
    is_wide = any(len(heads) > 1 for heads in lists.values())
    if given.flags.layout is None and len(lists) == len(rows) and is_wide and are_mutual(lists):
        ways: dict[Layout, str] = {"neighbours": "each room's neighbours", "roads": "a road a row"}
        refuse_layouts(ways, rows[0].line, given)
    return None


def read_neighbours(lines: Sequence[Line], given: Given) -> Listing:
    first = next(at for at, line in enumerate(lines) if _match(line))
    listing = Listing("a list", "beside each neighbour")
    listing.remarks += passed_over(lines[:first], given.flags)
    lists = []
    for line in lines[first:]:
        found = _match(line)
        if not found:
            raise InputError(f"{quote(line.text.strip())} is not like A: B, C", line.number)
        lists.append((line.number, listing.add_room(found[1], line.number), found[2]))
    tails = set(listing.rooms)
    parted = [
        _neighbour(item)[0] for *_, rest in lists if "," in rest for item in _items(rest, ",")
    ]
    has_long_names = any(" " in name for name in (*tails, *parted))
    are_numbered = any(map(may_be_a_cost, tails))
    for number, tail, rest in lists:
        by_commas = has_long_names or len(_items(rest, ",")) > 1
        items = (
            _items(rest, ",")
            if by_commas
            else _items(re.sub(r"\s+(?=\([^,]*?\))", "", rest), r"\s")
        )
        for head, cost in map(_neighbour, items):
            if head not in tails and _is_unclear(head, tails, are_numbered):
                cause = "may be a room, several rooms or a cost; write them as in A: B(3), C(5)"
                raise InputError(f"{quote(head)} {cause}", number)
            listing.add_road(tail, head, number, {COST: cost})
    return listing


def _items(text: str, separator: str) -> list[str]:
    items = (item.strip() for item in re.findall(_ITEM.format(separator), text))
    return [item for item in items if item and item.casefold() not in ("-", "none")]


def _neighbour(item: str) -> tuple[str, str]:
    """Its name and its cost, which may be blank."""
    found = _WITH_COST.fullmatch(item)
    name, cost = filter(None, found.groups()) if found else (item, "")
    return name.strip("\"' "), cost.strip()


def _is_unclear(head: str, tails: set[str], are_numbered: bool) -> bool:
    words = head.split()
    if re.search("[<>→;]", head) or not words:
        return True
    if len(words) == 1:
        return may_be_a_cost(head) and not are_numbered
    stems = {tail.rstrip("0123456789") for tail in tails}
    has_a_cost = any(map(may_be_a_cost, words[1:])) and head.rstrip("0123456789") not in stems
    has_a_room = any(head.startswith(f"{tail} ") or head.endswith(f" {tail}") for tail in tails)
    return has_a_cost or has_a_room or all(len(word) == 1 for word in words)
