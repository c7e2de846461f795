"""What every form of graph is read into, and the maze that it makes."""

import re
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from string import digits
from typing import NamedTuple
from unicodedata import normalize

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.kinds.traps.rules import HIGHEST_COST, MOST_ROADS, MOST_ROOMS, Traps
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.scene import Road
from puzzles.text import plain, plural, quote

_WHOLE = re.compile(r"\+?0*([0-9]{1,18})(?:[.,]0{1,2}|\.0{4,})?")  # 7, or a spreadsheet's 7.0
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]{1,9})?[eE]\+0?[0-9]")  # 1.2E+03
_GROUPED = re.compile(r"[0-9]{1,3}[.,][0-9]{3}")  # 1,200 or 1.200
_NUMERIC = re.compile(r"[-+]?(?:[0-9][0-9.,/]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_MOST_NAMED = 3  # in a note


def whole(word: str) -> int | None:
    """The number that a cell holds, if it is a whole one."""
    if found := _WHOLE.fullmatch(word := plain(word).strip()):
        return int(found[1])
    if _EXPONENT.fullmatch(word) and float(word).is_integer():
        return int(float(word))
    return None


def is_numeric(word: str) -> bool:
    return bool(_NUMERIC.fullmatch(plain(word).strip()))


def cost_in(word: str, line: int | None) -> int:
    """Or `InputError`, which says why it can't be a road's cost."""
    cost, text = whole(word), plain(word).strip()
    if cost and cost <= HIGHEST_COST:
        return cost
    if not is_numeric(text):
        reason = "is not a number" if text else "is missing"
    elif text.startswith("-") or cost == 0:
        reason = f"is {'zero' if cost == 0 else 'negative'}; a road costs 1 or more"
    elif _GROUPED.fullmatch(text):
        reason = "may be thousands or a fraction; write a whole number without separators"
    elif cost or text.isdigit():
        reason = f"is past the limit of {HIGHEST_COST:,}"
    else:
        reason = "is a fraction, or not in plain digits; multiply every cost to make them whole"
    raise InputError(f"the cost {f'{quote(word)} ' if text else ''}{reason}", line)


class Edge(NamedTuple):
    """A road between rooms as they were written."""

    tail: str
    head: str
    cost: int
    line: int | None


@dataclass
class Listing:
    """A graph's rooms and roads, in the order in which they were written."""

    form: str  # what it was written as, such as "a list of roads"
    rooms: dict[str, None] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    count: int | None = None  # of rooms, where it is stated
    remarks: list[str] = field(default_factory=list)

    def add_room(self, name: str, line: int | None) -> str:
        if not (name := normalize("NFC", name.strip())):
            raise InputError("a road needs a room at each end, and one is blank", line)
        self.rooms[name] = None
        if len(self.rooms) > MOST_ROOMS:
            raise InputError(f"there are too many rooms; the limit is {MOST_ROOMS:,}", line)
        return name

    def add_road(self, tail: str, head: str, cost: int, line: int | None) -> None:
        self.edges.append(Edge(self.add_room(tail, line), self.add_room(head, line), cost, line))
        if len(self.edges) > MOST_ROADS + MOST_ROOMS:  # those that loop will be left out
            raise InputError(f"there are too many roads; the limit is {MOST_ROADS:,}", line)

    def numbering(self) -> tuple[dict[str, int], tuple[str, ...]]:
        """The number of each room, and the names if those differ. A graph keeps its own numbers."""
        written = {name: number for name in self.rooms if (number := whole(name)) is not None}
        if len(written) < len(self.rooms):
            if self.count not in (None, len(self.rooms)):
                self.remarks.append(f"it counts {self.count} rooms, but names {len(self.rooms)}")
            are_letters = all(len(name) == 1 for name in self.rooms)
            are_counted = len({name.rstrip(digits) for name in self.rooms}) == 1  # v1, v2, v10
            in_order = sorted(self.rooms, key=lambda name: (len(name), name))
            names = tuple(in_order if are_letters or are_counted else self.rooms)
            return {name: at for at, name in enumerate(names, 1)}, names
        own = sorted({*written.values()})
        first = 0 if 0 in own else 1
        if self.count is not None:
            self._check_count(written, self.count, first)
            own = [*range(first, max([first + self.count - 1, *own]) + 1)]
        elif own[0] == first and own[-1] <= min(2 * len(own), MOST_ROOMS - 1):
            own = [*range(first, own[-1] + 1)]
        places = {number: at for at, number in enumerate(own, 1)}
        is_usual = all(number == at for number, at in places.items())
        return {name: places[n] for name, n in written.items()}, () if is_usual else (
            *map(str, own),
        )

    def _check_count(self, written: dict[str, int], count: int, first: int) -> None:
        if not 0 < count <= MOST_ROOMS:
            raise InputError(f"it counts {count:,} rooms; there may be 1 to {MOST_ROOMS:,}", 1)
        for tail, head, _, line in self.edges:
            if (highest := max(written[tail], written[head])) > count:
                rooms = f"{first} to {first + count - 1}"
                raise InputError(f"there is no room {highest}; the count gives {rooms}", line)

    def maze(self) -> Traps:
        """From its first room to its last, without the roads that lead nowhere else."""
        if not self.rooms and not self.count:
            raise InputError("it holds no road")
        numbers, names = self.numbering()
        roads = [Road(numbers[tail], numbers[head], cost) for tail, head, cost, _ in self.edges]
        loops = [edge for edge, road in zip(self.edges, roads, strict=True) if road[0] == road[1]]
        if loops:
            where = ", ".join(quote(edge.tail) for edge in loops[:_MOST_NAMED])
            where += ", …" if loops[_MOST_NAMED:] else ""
            self.remarks.append(
                f"left out: {plural(len(loops), 'road')} from a room to itself ({where})"
            )
        rooms = len(names) or max([*numbers.values(), self.count or 0])
        kept = tuple(road for road in roads if road.tail != road.head)
        try:
            return Traps(rooms, 1, rooms, kept, (), names=names)
        except InvalidPuzzleError as error:
            raise InputError(str(error)) from None


def with_flags(maze: Traps, flags: Flags) -> Traps:
    """The flags take the place of its own start, end and traps."""

    def room(word: str, flag: str) -> int:
        if found := maze.room_called(word):
            return found
        first, last = (maze.graph.name(end) for end in (1, maze.rooms))
        rooms = f"run from {first} to {last}" if first.isdigit() else f"include {first} and {last}"
        near = [] if first.isdigit() else get_close_matches(word, maze.names, 1, 0.5)
        advice = f"did you mean {quote(near[0])}?" if near else f"they {rooms}"
        raise InputError(f"the {flag} {quote(word.strip())} is not a room; {advice}")

    if flags.start is not None:
        maze = replace(maze, origin=room(flags.start, "start"))
    if flags.end is not None:
        maze = replace(maze, end=room(flags.end, "end"))
    roads, traps = maze.roads, maze.traps
    if flags.traps is not None:
        words = [flags.traps] if maze.room_called(flags.traps) else flags.traps.split(",")
        traps = tuple(dict.fromkeys(room(word, "trap") for word in words if word.strip()))
    if flags.undirected:
        known = set(roads)
        roads += tuple(back for a, b, cost in roads if (back := Road(b, a, cost)) not in known)
    try:
        return replace(maze, roads=roads, traps=traps)
    except InvalidPuzzleError as error:
        both_ways = ", with each counted both ways" if error.field == "roads" else ""
        raise InputError(f"{error}{both_ways}") from None


def as_read(level: Level, form: str = "", remarks: tuple[str, ...] = ()) -> Level:
    """With a reading such as "7 rooms, 10 one-way roads, from 1 to 7"."""
    maze = level.puzzle
    assert isinstance(maze, Traps)
    known, name = set(maze.roads), maze.graph.name
    is_two_way = bool(known) and all(Road(b, a, cost) in known for a, b, cost in known)
    roads = (
        plural(len(known) // 2, "two-way road")
        if is_two_way
        else plural(len(maze.roads), "one-way road")
    )
    parts = [plural(maze.rooms, "room"), roads, f"from {name(maze.origin)} to {name(maze.end)}"]
    parts += [plural(len(maze.traps), "trap")] if maze.traps else []
    reading = f"{form} of {', '.join(parts)}" if form else ", ".join(parts)
    return replace(level, reading="; ".join([reading, *remarks]), is_judge_input=False)
