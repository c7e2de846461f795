"""Pajek's networks: sections that each start with a line such as `*Vertices 4` or `*Arcs`.

A vertex is its number, its label and how to draw it. A line under `*Arcs` is a one-way road, and
one under `*Edges` a two-way road: two vertices, a cost, and how to draw it. `*Arcslist` and
`*Edgeslist` give a vertex and all its neighbours, and `*Matrix` a row of costs for each vertex.
"""

import re

from puzzles.errors import InputError
from puzzles.level import Level
from puzzles.readers.given import Given
from puzzles.readers.graphs.levels import level_of
from puzzles.readers.graphs.listing import COST, Listing
from puzzles.readers.graphs.matrix import is_no_road
from puzzles.readers.graphs.numbers import whole
from puzzles.readers.lines import lines_in
from puzzles.text import quote

_SECTIONS = ("*network", "*vertices", "*arcs", "*edges", "*arcslist", "*edgeslist", "*matrix")
_FOR_DRAWING = ("c", "p", "w", "l", "s", "a", "ap", "lc", "lp", "lr", "la", "fos", "font")


def read(given: Given) -> list[Level]:
    listing = Listing("a Pajek network", cost_place="the third column")
    section = ""
    matrix_rows = 0
    for line, text in lines_in(given.typed):
        words = [quoted or bare for quoted, bare in re.findall(r'"([^"]*)"|(\S+)', text)]
        if not words or words[0].startswith(("%", "#", "//", "```")):
            continue
        if words[0].startswith("*"):
            section = _begin_section(words, line, listing)
            matrix_rows = 0
        elif section == "*vertices":
            listing.labels[_vertex(words[0], line, listing)] = "".join(words[1:2])
        elif section == "*matrix":
            matrix_rows += 1
            _add_matrix_row(str(matrix_rows), words, line, listing)
        else:
            _add_roads(words, section, line, listing)
    return [level_of(listing, given)]


def _begin_section(words: list[str], line: int, listing: Listing) -> str:
    section = words[0].lower()
    if section not in _SECTIONS or (section == "*vertices" and listing.rooms):
        raise InputError(f"{quote(words[0])} is no part of one network; give that alone", line)
    if section == "*vertices":
        listing.set_count(whole("".join(words[1:2])) or 0, line)
        for number in range(listing.count or 0):
            listing.add_room(str(number + 1), line)
        listing.count = None  # the labels may be other numbers
    return section


def _vertex(word: str, line: int, listing: Listing) -> str:
    if str(whole(word)) not in listing.rooms:
        raise InputError(f"{quote(word)} is not a vertex; they are 1 to {len(listing.rooms)}", line)
    return str(whole(word))


def _add_matrix_row(tail: str, cells: list[str], line: int, listing: Listing) -> None:
    if len(cells) != len(listing.rooms):
        raise InputError(f"a row of the matrix needs {len(listing.rooms)} values", line)
    for head, cell in enumerate(cells, 1):
        if not is_no_road(cell):
            listing.add_road(_vertex(tail, line, listing), str(head), line, {COST: cell})


def _add_roads(words: list[str], section: str, line: int, listing: Listing) -> None:
    tail = _vertex(words[0], line, listing)
    cost = ""
    heads = words[1:]
    if not section.endswith("list"):
        if not heads:
            raise InputError("a road needs a vertex at each end", line)
        heads = words[1:2]
        cost = words[2] if words[2:] and words[2].lower() not in _FOR_DRAWING else ""
    for head in heads:
        is_two_way = section.startswith("*edges")
        listing.add_road(tail, _vertex(head, line, listing), line, {COST: cost}, is_two_way)
