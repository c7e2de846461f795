"""Roads written with arrows, one a line: `A -> B 3`, `A <-> B (3)`, `A -- B: 3` or `A-B 3`.

A chain, `A -> B -> C`, has no cost. A name may have spaces and numbers, so what ends a line is a
cost only if it is not the end of a room's name. What could be either is refused.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from puzzles.errors import InputError
from puzzles.readers.given import Given
from puzzles.readers.graphs.counts import roads_after_counts
from puzzles.readers.graphs.listing import COST, Listing
from puzzles.readers.graphs.neighbours import as_lists, from_lists, read_neighbours
from puzzles.readers.graphs.numbers import is_numeric
from puzzles.readers.graphs.rows import SAMPLED, Row, without_remark, words_of
from puzzles.readers.lines import Line, passed_over
from puzzles.text import plain, quote

# Any arrow, with the cost in it if it is like ` -5-> `.
_ARROW = re.compile(
    r"""((?:\s-+|-+(?=[\[(]))[\[(]?[0-9.]+[\])]?-+>|<[-=]+>|[-=—]+>|<-+|[→⇒➔➜⟶↔⇄⇔←]|--+|\s>\s)"""
    r"""(?=(?:[^"]*"[^"]*")*[^"]*$)"""
)
_DASH = re.compile(r"(\s(?:[-—]|to)\s)")
_IN_KOREAN = re.compile(r"(.+?)에서 (.+?)까지")
_LIST_ENDS = ("null", "none", "nil", "/", "∅")  # of a linked list
_HYPHENED = re.compile(r"(\w+)-(\w+)((?:[\s:=]+\(?[0-9].*)?)")  # A-B 4
_TWO_WAY = re.compile(r"<.*>|[↔⇄⇔]|-+-")
_BULLET = re.compile(r"^\s*(?:[-*•]|[0-9]+[.)])\s+(?=[^-=<→])")
_COST_WORD = r"(?:(?i:cost|weight|distance|dist|length|w)\b\s*[:=]?\s*)?"
_LAST_COST = re.compile(
    rf"(\"[^\"]*\"|.+?)(\s*[:=,(\[]\s*|\s+){_COST_WORD}([-+$]?\.?[0-9].*?)[)\]]?"
)
_NOT_IN_A_NAME = re.compile(r"[,;|<>=\[\]{}\t]|:\s|\(\s*[0-9]|\s-+[0-9]|^-+\s|\s-+$")


def _content(line: Line) -> str:
    text = _BULLET.sub("", without_remark(plain(line.text))).replace("**", "")
    text = re.sub(r"\s-+([0-9.]+)-+\s(.*)", r" -- \2 \1", text)  # A -4- B
    return _IN_KOREAN.sub(r"\1 -> \2", text).strip().rstrip(";,")


def spread(lines: Sequence[Line]) -> list[Line]:
    """A road a line, where several stand on one with commas between."""
    roads = []
    for line in lines:
        parts = [Line(line.number, part) for part in re.split("[,;] ", line.text) if part.strip()]
        are_roads = len(parts) > 1 and all(len(_pieces(_content(part))) == 3 for part in parts)
        roads += parts if are_roads else [line]
    return roads


def _pieces(text: str) -> list[str]:
    """Names and the arrows between them, in turn."""
    if found := _HYPHENED.fullmatch(text):
        return [found[1], "-", found[2] + found[3]]
    pieces = _ARROW.split(text)
    if len(pieces) == 1:
        pieces = _DASH.split(text)
    return pieces


def has_arrows(lines: Sequence[Line]) -> bool:
    """A dash or an arrow inside a cell of a table does not count."""
    sample = [_content(line) for line in lines[:SAMPLED]]
    split = [pieces for pieces in map(_pieces, sample) if _is_a_road(pieces)]
    if any(_ARROW.fullmatch(pieces[1]) for pieces in split):
        return 2 * len(split) >= len(sample)
    is_dashed = [_is_a_road(pieces) and len(pieces) == 3 for pieces in map(_pieces, sample)]
    return (
        is_dashed[-1]
        and all(is_dashed[is_dashed.index(True) :])
        and sum(is_dashed) * 2 >= len(sample)
    )


def _is_a_road(pieces: list[str]) -> bool:
    if len(pieces) < 3 or not pieces[0].strip() or not pieces[2].strip():
        return False
    tail, arrow, head = pieces[:3]
    marks = [
        len(re.findall("[,;\t]", re.sub('"[^"]*"', "", side).strip())) for side in (tail, head)
    ]
    is_in_a_table = marks[0] > 0 or marks[1] > 1
    if _ARROW.fullmatch(arrow):
        return not is_in_a_table or (">" in arrow and not marks[0])
    is_in_a_matrix = len(tail.split()) > 1 and all(map(is_numeric, tail.split()))
    is_in_a_matrix |= "-" in tail.split() + head.split()
    return not is_in_a_table and not is_in_a_matrix


def read_arrows(lines: Sequence[Line], given: Given) -> Listing:
    split = [(line, _pieces(_content(line))) for line in lines]
    if lists := _as_neighbours(split, given):
        return lists
    first = next(at for at, (_, pieces) in enumerate(split) if len(pieces) > 1)
    tails = {_unquoted(name) for _, pieces in split[first:] for name in pieces[:-1:2]}
    stems = {name.rstrip("0123456789").strip() for name in tails} - tails  # the Room of Room 1
    rows = [row for line, pieces in split[first:] for row in _rows(line, pieces, tails, stems)]
    _check_heads(rows, tails)
    counts = [Row(n, words_of(text)) for n, text in lines[:first] if _are_numbers(text)]
    titles = [line for line in lines[:first] if not _are_numbers(line.text)]
    for title in titles:
        if (
            len(
                set(title.text.replace(",", " ").split()[:2]) & (tails | {r.cells[1] for r in rows})
            )
            == 2
        ):
            raise _no_arrow(title)
    listing = Listing("a list", "the end of each line", remarks=passed_over(titles, given.flags))
    if counts:
        counted = Given(given.typed, given.flags._replace(layout="counts"), given.choices)
        rows = list(roads_after_counts(counts + rows, listing, counted))
    has_costs = any(row.cell(2) for row in rows)
    for row in rows:
        if has_costs and not row.cell(2):
            raise InputError(f"{row} has no cost, unlike the other roads", row.line)
        listing.add_road(row.cell(0), row.cell(1), row.line, {COST: row.cell(2)}, row.is_two_way)
    return listing


def _as_neighbours(split: Sequence[tuple[Line, list[str]]], given: Given) -> Listing | None:
    """Textbooks write a room's neighbours as `A -> B -> C -> NULL`, `A -> B C` or `A -> B, C`."""
    if any(
        len(pieces) < 3 or _TWO_WAY.fullmatch(pieces[1]) or ">" not in pieces[1].replace("→", ">")
        for _, pieces in split
    ):
        return None
    if all(len(pieces) == 3 for _, pieces in split) and any(
        re.search(r"\),|,\s*[^\W\d]", p[2]) for _, p in split
    ):
        return read_neighbours([Line(line.number, f"{p[0]}: {p[2]}") for line, p in split], given)
    rows = [Row(line.number, [name.strip() for name in pieces[::2]]) for line, pieces in split]
    if all(row.cells[-1].casefold() in _LIST_ENDS for row in rows):
        return from_lists([Row(row.line, row.cells[:-1]) for row in rows])
    words = [
        Row(row.line, [row.cells[0], *" ".join(row.cells[1:]).replace(",", " ").split()])
        for row in rows
    ]
    return as_lists(words, given)


def _are_numbers(text: str) -> bool:
    return all(map(str.isdigit, text.split()))


def _no_arrow(line: Line) -> InputError:
    return InputError(f"{quote(line.text.strip())} has no arrow, unlike the roads", line.number)


def _unquoted(name: str) -> str:
    name = name.strip()
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'" else name


def _rows(line: Line, pieces: list[str], tails: set[str], stems: set[str]) -> list[Row]:
    if len(pieces) == 1:
        raise _no_arrow(line)
    names = [name.strip() for name in pieces[::2]]
    arrows = pieces[1::2]
    cost = ""
    if _unquoted(names[-1]) not in tails and (found := _LAST_COST.fullmatch(names[-1])):
        if found[2].isspace() and found[1] in stems:  # Room 2, perhaps with a cost after it
            number, _, rest = found[3].replace(":", " ").partition(" ")
            names[-1] = f"{found[1]} {number.rstrip(',')}"
            cost = rest.strip(" =()[]")
        else:
            names[-1] = found[1]
            cost = found[3]
    is_cost_in_tail = re.search(r"-[0-9.]+$", pieces[0]) and arrows[0].startswith("-")
    is_unclear = any(_NOT_IN_A_NAME.search(name) for name in names if name == _unquoted(name))
    if (
        is_cost_in_tail
        or is_unclear
        or (cost and (len(arrows) > 1 or re.search("[0-9]", arrows[0])))
    ):
        cause = "is not one clear road; write each as in A -> B 5, and put odd names in quotes"
        raise InputError(f"{quote(line.text.strip())} {cause}", line.number)
    rows = []
    for (tail, head), arrow in zip(pairwise(map(_unquoted, names)), arrows, strict=True):
        is_two_way = bool(_TWO_WAY.fullmatch(arrow))
        ends = [head, tail] if arrow[0] in "<←" and not is_two_way else [tail, head]
        rows.append(Row(line.number, [*ends, cost or re.sub("[^0-9.]", "", arrow)], is_two_way))
    return rows


def _check_heads(rows: Sequence[Row], tails: set[str]) -> None:
    """In `A -> B C`, the head may be two rooms."""
    rooms = tails | {row.cells[1] for row in rows}
    for row in rows:
        words = row.cells[1].split()
        is_a_list = all(word in rooms or len(word) == 1 for word in words)
        if len(words) > 1 and is_a_list and row.cells[1] not in tails:
            cause = f"{quote(row.cells[1])} may be one room or several; write a road a line"
            raise InputError(cause, row.line)
