"""Reads a graph whose text does not say what form it is in."""

import re
from collections.abc import Sequence
from typing import NoReturn

from puzzles.errors import InputError, UnsettledError
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.readers.given import Given
from puzzles.readers.graphs.arrows import has_arrows, read_arrows, spread
from puzzles.readers.graphs.levels import level_of
from puzzles.readers.graphs.listing import Listing
from puzzles.readers.graphs.neighbours import from_lists, has_neighbours, read_neighbours
from puzzles.readers.graphs.numbers import is_numeric
from puzzles.readers.graphs.rows import (
    NETWORKX_LINE,
    SAMPLED,
    content_lines,
    rows_of,
    separator_of,
    words_of,
)
from puzzles.readers.graphs.tables import read_rows
from puzzles.readers.lines import Line, passed_over, without_chat
from puzzles.registry import GRAPH
from puzzles.text import plural

_SAMPLE = 4_000  # characters, by which a text is seen to be a graph
_PROGRAM_SAMPLE = 200_000
_PROGRAM = r"""(?mx)
    ^[ \t]*+[\[{(]\s*+(?:[\[{(\#"'“‘]|//|\w++\s*+[:,]|[-0-9.]++[ ][-0-9. ]*+[;\]\n])
    | ^[ \t]*+[\w.:,<>\[\] ]{1,80}=\s*+(?:new\b|[\w.]*+!?[\[{(])
    | ^[ \t]*+\w++\[[^\]\n]++\]\.\w++\(
    | ^[ \t]*+[A-Za-z_][\w.>-]*+\([^\n]*,[^\n]*\)[ \t]*+;?[ \t]*+(?:$|\#|//)
    | [\w>\])][ ]?[({]\s*+[\[{]\s*+[\[{("']"""
_STATED_END = re.compile(
    r"(?i)\s*(?:(start|source(?=\W*\w{1,3}\s*$)|출발)|end|goal|target|도착)\s*[:=]\s*([^,;]+)"
)
_BOTH_WAYS = r"(?i)undirected|bidirectional|two.way|무방향|양방향"
_ONE_WAY = r"(?i)\b(?:directed|not|one.way)\b|단방향"


def read(given: Given) -> list[Level]:
    return [level_of(_listing(given), given)]


def refuse_mermaid(given: Given) -> NoReturn:
    raise InputError("this is Mermaid, which is not read; write a road a line, as in A -> B 5")


def _listing(given: Given) -> Listing:
    if given.typed.lstrip().lower().startswith("%%matrixmarket"):  # its comment sets the direction
        raise InputError("this is Matrix Market, which is not read; write a road a line")
    text, around = without_chat(given.typed)
    given = Given(text, given.flags, given.choices)
    if _is_a_program(text):
        from puzzles.readers.graphs.programs import read_program  # most graphs are no code

        listing = read_program(given)
    else:
        listing = _read_lines(given)
    listing.remarks += passed_over(around, given.flags)
    return listing


def _read_lines(given: Given) -> Listing:
    lines, comments = content_lines(given.typed)
    stated = [
        found for line in lines[:2] + lines[2:][-2:] if (found := _STATED_END.fullmatch(line.text))
    ]
    roads = [line for line in lines if not any(line.text == found[0] for found in stated)]
    if not roads or has_neighbours(roads):  # where `start: A` is a room's neighbours
        roads = lines
        stated = []
    if not roads:
        raise InputError("it holds no road")
    listing = _read_roads(roads, comments, given)
    for found in stated:
        setattr(listing, "start" if found[1] else "end", found[2].strip())
    if comments:
        listing.remarks.append(f"passed over {plural(len(comments), 'comment line')}")
    top = min((edge.line or 0 for edge in listing.edges[:1]), default=0)
    for number, text in comments[:SAMPLED] + lines[:SAMPLED]:
        is_a_header = any(re.search(_BOTH_WAYS, name) for name in listing.columns)
        if (
            number < top
            and re.search(_BOTH_WAYS, text)
            and not is_a_header
            and not re.search(_ONE_WAY, text)
        ):
            listing.edges = [edge._replace(is_two_way=True) for edge in listing.edges]
            listing.remarks.append(f"line {number} says that roads run both ways")
    return listing


def _read_roads(lines: Sequence[Line], comments: Sequence[Line], given: Given) -> Listing:
    has_columns = given.flags.columns is not None
    if re.fullmatch(NETWORKX_LINE, lines[0].text):
        from puzzles.readers.graphs.networkx_lists import read_networkx  # it reads code too

        return read_networkx(lines)
    is_adjacency_list = any(comment.text.startswith("# GMT ") for comment in comments[:3])
    if is_adjacency_list and "{" not in given.typed:  # NetworkX heads these with the time
        return from_lists(rows_of(lines, " "))
    if not has_columns and has_arrows(spread(lines[:SAMPLED])):
        return read_arrows(spread(lines), given)
    if not has_columns and has_neighbours(lines):
        return read_neighbours(lines, given)
    separator = separator_of(lines)
    listing = read_rows(rows_of(lines, separator), given)
    listing.separator = separator
    return listing


def _is_a_program(text: str) -> bool:
    head = text[:_PROGRAM_SAMPLE]
    return any(bracket in head for bracket in "[{(") and bool(re.search(_PROGRAM, head))


def looks_like_a_graph(text: str) -> bool:
    """Mostly by its first lines. Two words a line could as well be prose."""
    is_a_program = _is_a_program(text)
    if is_a_program and len(text) > _PROGRAM_SAMPLE:
        return "," in text[:_SAMPLE]
    head = text if is_a_program or len(text) <= _SAMPLE else text[:_SAMPLE].rpartition("\n")[0]
    try:
        lines = [] if is_a_program else content_lines(head)[0]
        if not is_a_program and len(lines) < 2:
            return False
        if not is_a_program and separator_of(lines) == " " and not has_arrows(lines):
            rows = [words_of(line.text) for line in lines]
            if all(len(row) > 1 and is_numeric(row[-1]) for row in rows[2:-1] or rows[1:]):
                return True
            if not (has_neighbours(lines) or re.fullmatch(NETWORKX_LINE, lines[0].text)):
                return False
        return bool(_listing(Given(head, Flags(GRAPH))).edges)
    except UnsettledError:
        return True
    except InputError:
        return len(text) > _SAMPLE and not is_a_program and is_numeric(head[-1:])
