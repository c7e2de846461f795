"""A position among rooms and roads."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.scene.cells import Cell, Place
from puzzles.scene.grid import GridMove
from puzzles.text import plural, printable


class Road(NamedTuple):
    """It runs from `tail` to `head`, until it is reversed."""

    tail: int
    head: int
    cost: Cost


def twins_among(roads: Sequence[Road]) -> dict[int, int]:
    """The two-way roads: for each index, that of the road which runs back at the same cost."""
    twins: dict[int, int] = {}
    single: dict[tuple[int, int, Cost], list[int]] = {}
    for index, (tail, head, cost) in enumerate(roads):
        if waiting := single.get((head, tail, cost)):
            twins[index] = waiting.pop()
            twins[twins[index]] = index
        else:
            single.setdefault((tail, head, cost), []).append(index)
    return twins


def count_lines(roads: Sequence[Road]) -> int:
    """How many roads a map shows, where a two-way road is one line."""
    return len(roads) - len(twins_among(roads)) // 2


def as_move(name: str) -> str:
    """A room's name as one word."""
    return "_".join(printable(name).split())


class Graph(NamedTuple):
    """The part of a graph puzzle that no move changes. Rooms count from 1."""

    rooms: int
    roads: tuple[Road, ...]
    start: int
    places: tuple[Cell, ...]  # each room's slot on the map; empty leaves it to the interface
    names: tuple[str, ...] = ()  # empty where the rooms go by their numbers

    @property
    def is_numbered(self) -> bool:
        """Whether every room goes by digits."""
        return not self.names or ((digits := "".join(self.names)).isascii() and digits.isdigit())

    def name(self, room: int) -> str:
        """What the player knows it by, safe to show."""
        return printable(self.names[room - 1]) if self.names else str(room)

    def title(self, room: int) -> str:
        """Such as "room 3", or "Seoul"."""
        return f"room {name}" if (name := self.name(room)).isdigit() else name

    def move_to(self, room: int) -> str:
        """The move that goes there."""
        return as_move(self.names[room - 1]) if self.names else str(room)


class Role(Enum):
    """Why a room has a badge."""

    START = auto()
    GOAL = auto()
    SWITCH_OFF = auto()
    SWITCH_ON = auto()


class Badge(NamedTuple):
    """What a room is marked with."""

    role: Role
    label: str  # at most six characters


class Link(NamedTuple):
    """The cheapest road that now runs between the player's room and another."""

    room: int
    cost: Cost
    road: int  # its index in the graph


class Exit(NamedTuple):
    """A move out of the player's room."""

    move: str
    link: Link
    onward: tuple[Link, ...]  # the roads out of that room, once it is entered


class GraphScene(NamedTuple):
    """A position among rooms and roads."""

    graph: Graph
    here: int
    badges: Mapping[int, Badge]
    reversed_roads: frozenset[int]
    exits: tuple[Exit, ...]
    entrances: tuple[Link, ...]

    @property
    def size(self) -> str:
        roads = count_lines(self.graph.roads)
        return f"{plural(self.graph.rooms, 'room')}, {plural(roads, 'road')}"

    @property
    def holdings(self) -> tuple[tuple[str, str], ...]:
        """Nothing is carried among rooms."""
        return ()

    @property
    def landings(self) -> Sequence[GridMove]:
        """Nor is any move a jump."""
        return ()

    @property
    def focus(self) -> Cell | None:
        """The slot of the player's room, if the rooms have their places."""
        return self.graph.places[self.here - 1] if self.graph.places else None

    @property
    def switch_moves(self) -> set[str]:
        """The moves that enter a room with a badge."""
        return set(map(self.graph.move_to, self.badges))

    def place_beside(self, place: Place, heading: Cell) -> Place:
        """Where an arrow takes a cursor: to the room before this one, or after."""
        assert isinstance(place, int)
        return (place - 1 + sum(heading)) % self.graph.rooms + 1

    def place_under(self, cell: Cell | None, room: int | None) -> Place | None:
        """Which of its places a pointer is on."""
        return room

    def laid_out_as(self, other: object) -> "GraphScene":
        """This position, on the map that another scene of the same puzzle has."""
        assert isinstance(other, GraphScene)
        return self._replace(graph=other.graph)

    @property
    def switched_on(self) -> dict[int, str]:
        """The rooms that now reverse their roads, each with the word for that."""
        badges = sorted(self.badges.items())
        return {room: badge.label.lower() for room, badge in badges if badge.role is Role.SWITCH_ON}

    def describe(self, in_full: bool) -> str:
        """The player's room, and the switches that are on."""
        here = self.graph.title(self.here)
        if not (on := self.switched_on):
            return here
        rooms = f"{(', ' if in_full else ',').join(map(self.graph.name, on))} {on[min(on)]}"
        return f"{here} with {rooms}" if in_full else f"{here} ({rooms})"

    def link(self, move: str | None) -> Link | None:
        return next((way.link for way in self.exits if way.move == move), None)
