"""What every form of graph is read into: its rooms and roads, as they were written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from puzzles.errors import InputError
from puzzles.kinds.traps.rules import MOST_ROADS, MOST_ROOMS
from puzzles.text import line_at

COST = "cost"  # the attribute for a cost that has its place in the form, and no name
MOST_LINES = MOST_ROADS + MOST_ROOMS  # roads that loop are left out, so a few more may fit

Attributes = Mapping[str, str]


class Edge(NamedTuple):
    """A road between rooms as they were written. One of its attributes may be its cost."""

    tail: str
    head: str
    line: int | None
    attributes: Attributes
    is_two_way: bool = False


@dataclass
class Listing:
    """A graph in the order in which it was written."""

    form: str  # what it was written as, such as "a list"
    cost_place: str | None = None  # where the form keeps `COST`, such as "the third column"
    rooms: dict[str, None] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)  # what rooms are shown as
    edges: list[Edge] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # for the note
    # What the text itself says of its rooms.
    count: int | None = None
    start: str | None = None
    end: str | None = None
    traps: list[str] = field(default_factory=list)
    ids_give_the_order: bool = False  # and not the labels
    # What the form says of costs.
    columns: tuple[str, ...] = ()  # of a table, in which every road needs its cost
    separator: str = ""
    usual_costs: tuple[str, ...] = ()  # a road costs the first of these that it has
    _loops: int = 0

    def add_room(self, name: str, line: int | None) -> str:
        """Gives the name in the form in which it is kept."""
        if name in self.rooms:
            return name
        name = normalize("NFC", name.strip())
        if not name:
            raise InputError("a road needs a room at each end, and one is blank", line)
        self.rooms[name] = None
        if len(self.rooms) > MOST_ROOMS:
            raise InputError(f"there are too many rooms; the limit is {MOST_ROOMS:,}", line)
        return name

    def add_road(
        self,
        tail: str,
        head: str,
        line: int | None,
        attributes: Attributes,
        is_two_way: bool = False,
    ) -> None:
        tail = self.add_room(tail, line)
        head = self.add_room(head, line)
        self.edges.append(Edge(tail, head, line, attributes, is_two_way))
        self._loops += tail == head
        if len(self.edges) > MOST_ROADS + min(self._loops, MOST_ROOMS):
            raise too_many_roads(line)

    def set_count(self, count: int, line: int | None) -> None:
        """For a text that says how many rooms it has."""
        if not 0 < count <= MOST_ROOMS:
            raise InputError(f"it counts {count:,} rooms; there may be 1 to {MOST_ROOMS:,}", line)
        self.count = count


def too_many_roads(line: int | None) -> InputError:
    return InputError(f"there are too many roads; the limit is {MOST_ROADS:,}", line)


def refuse_many_roads(road: str, text: str) -> None:
    """Spares a parser from a text in which the first group of this pattern is met too often."""
    roads = (found for found in re.finditer(road, text) if found[1])
    for extra in islice(roads, MOST_ROADS, MOST_ROADS + 1):
        raise too_many_roads(line_at(text, extra.start()))
