"""Reads a graph whose text does not say what form it is in."""

import re
from collections.abc import Sequence
from typing import NoReturn

from puzzles.errors import InputError, UnsettledError
from puzzles.level import Level
from puzzles.readers import code
from puzzles.readers.flags import Flags
from puzzles.readers.given import Given
from puzzles.readers.graphs.arrows import has_arrows, read_arrows
from puzzles.readers.graphs.levels import level_of
from puzzles.readers.graphs.listing import Listing
from puzzles.readers.graphs.literals import attributes_of
from puzzles.readers.graphs.neighbours import has_neighbours, read_neighbours
from puzzles.readers.graphs.numbers import is_numeric
from puzzles.readers.graphs.programs import read_program
from puzzles.readers.graphs.rows import content_lines, rows_of, separator_of, words_of
from puzzles.readers.graphs.tables import read_rows
from puzzles.readers.lines import Line
from puzzles.registry import GRAPH
from puzzles.text import plural, quote

_SAMPLE = 4_000  # characters, by which a text is seen to be a graph
_PROGRAM_SAMPLE = 200_000
_PROGRAM = re.compile(
    r"""(?mx) ^[ \t]*+[\[{(]\s*+(?:[\[{(\#"'“‘]|//|\w++\s*+[:,]|[-0-9.]++[ ][-0-9. ]*+[;\]\n])
    | ^[ \t]*+[\w.:,<>\[\] ]{1,80}=\s*+(?:new\b|[\w.]*+!?[\[{(])
    | ^[ \t]*+[A-Za-z_][\w.>-]*+\([^\n]*,[^\n]*\)[ \t]*+;?[ \t]*+(?:$|\#|//)
    | [\w>\])][ ]?[({]\s*+[\[{]\s*+[\[{("']"""
)
_NETWORKX_LINE = re.compile(r"([^{}:=]+?)[\s,;]+(\{(?:\s*['\"].*)?\})\s*")


def read(given: Given) -> list[Level]:
    return [level_of(_listing(given), given)]


def refuse_mermaid(given: Given) -> NoReturn:
    raise InputError("this is Mermaid, which is not read; write a road a line, as in A -> B 5")


def _listing(given: Given) -> Listing:
    if given.typed.lstrip().lower().startswith("%%matrixmarket"):  # its comment sets the direction
        raise InputError("this is Matrix Market, which is not read; write a road a line")
    if _is_a_program(given.typed):
        return read_program(given)
    lines, comments = content_lines(given.typed)
    if not lines:
        raise InputError("it holds no road")
    if any(_NETWORKX_LINE.fullmatch(line.text) for line in lines[:1]):
        listing = _read_networkx(lines)
    elif has_arrows(lines) and given.flags.columns is None:
        listing = read_arrows(lines, given)
    elif has_neighbours(lines) and given.flags.columns is None:
        listing = read_neighbours(lines, given)
    else:
        separator = separator_of(lines)
        listing = read_rows(rows_of(lines, separator), given)
        listing.separator = separator
    if comments:
        listing.remarks.append(f"passed over {plural(len(comments), 'comment line')}")
    return listing


def _is_a_program(text: str) -> bool:
    head = text[:_PROGRAM_SAMPLE]
    return any(bracket in head for bracket in "[{(") and bool(_PROGRAM.search(head))


def _read_networkx(lines: Sequence[Line]) -> Listing:
    """Its edge lists have lines such as `A B {'weight': 5}`."""
    listing = Listing("a NetworkX list")
    for number, text in lines:
        found = _NETWORKX_LINE.fullmatch(text)
        ends = re.split("[,;\t]", found[1]) if found else []
        ends = ends if len(ends) != 1 else words_of(ends[0])
        if not found or len(ends) != 2:
            cause = "is not two rooms and their attributes, as in A B {'weight': 5}"
            raise InputError(f"{quote(text.strip())} {cause}", number)
        value = code.expression(code.parse(found[2], number).parts, number)
        if isinstance(value, code.Computed):
            raise InputError(f"{quote(found[2])} is not a dictionary", number)
        attributes = attributes_of(value) if isinstance(value, code.Pairs) else {}
        listing.add_road(ends[0], ends[1], number, attributes)
    return listing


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
            if not (has_neighbours(lines) or _NETWORKX_LINE.fullmatch(lines[0].text)):
                return False
        return bool(_listing(Given(head, Flags(GRAPH))).edges)
    except UnsettledError:
        return True
    except InputError:
        return len(text) > _SAMPLE and not is_a_program and is_numeric(head[-1:])
