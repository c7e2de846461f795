"""The rules of traps. A state is the room, and a bit for each trap that is sprung."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from heapq import heappop, heappush
from unicodedata import normalize

from puzzles.costs import Cost
from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.kinds.traps.names import check_names
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import Badge, Cell, Exit, Graph, GraphScene, Link, Road, Role, as_move
from puzzles.text import quote

MOST_ROOMS = 10_000
MOST_ROADS = 30_000
MOST_TRAPS = 30
HIGHEST_COST = 10**9
FARTHEST_PLACE = 999

END_BADGE = Badge(Role.GOAL, "EXIT")
TRAP_BADGE = Badge(Role.SWITCH_OFF, "TRAP")
_SPRUNG = Badge(Role.SWITCH_ON, "SPRUNG")

# A road as seen from one of its ends: the link, the trap bits of both ends, and whether it was
# built leading away.
_RoadEnd = tuple[Link, int, bool]


def _is_reversed(trap_ends: int, sprung: int) -> bool:
    return (trap_ends & sprung).bit_count() == 1


@dataclass(frozen=True)
class Traps(Puzzle):
    """A maze in which a road is reversed while just one of its ends is a sprung trap."""

    kind = "traps"
    unit_cost = False

    rooms: int
    origin: int
    end: int
    roads: tuple[Road, ...]
    traps: tuple[int, ...]
    places: tuple[Cell, ...] = ()
    names: tuple[str, ...] = field(default=(), repr=False)  # a kept draft finds its level by repr

    def __post_init__(self) -> None:
        if self.rooms < 1:
            raise InvalidPuzzleError("a maze needs at least one room", "rooms")
        for key, count, most in (
            ("rooms", self.rooms, MOST_ROOMS),
            ("roads", len(self.roads), MOST_ROADS),
            ("traps", len(self.traps), MOST_TRAPS),
        ):
            if count > most:
                raise InvalidPuzzleError(f"{count:,} {key}; the limit is {most:,}", key)
        self._check_room(self.origin, "the start", "start")
        self._check_room(self.end, "the end", "end")
        for index, road in enumerate(self.roads):
            self._check_road(road, index)
        for index, trap in enumerate(self.traps):
            self._check_room(trap, "a trap", "traps", index)
        self._check_places()
        check_names(self.names, self.rooms)

    def _check_room(self, room: int, what: str, field: str, index: int | None = None) -> None:
        if not 1 <= room <= self.rooms:
            raise InvalidPuzzleError(
                f"{what} names room {room}, but the rooms are 1 to {self.rooms}", field, index
            )

    def _check_road(self, road: Road, index: int) -> None:
        tail, head, cost = road
        joins_rooms = tail != head and 0 < tail <= self.rooms and 0 < head <= self.rooms
        if joins_rooms and 0 < cost <= HIGHEST_COST:
            return
        name = f"the road [{tail}, {head}, {cost}]"
        self._check_room(tail, name, "roads", index)
        self._check_room(head, name, "roads", index)
        if tail == head:
            raise InvalidPuzzleError(f"{name} leads from a room to itself", "roads", index)
        limits = f"a cost is more than 0, and the limit is {HIGHEST_COST:,}"
        raise InvalidPuzzleError(f"{name} costs {cost}; {limits}", "roads", index)

    def _check_places(self) -> None:
        if self.places and len(self.places) != self.rooms:
            raise InvalidPuzzleError(
                f"'places' needs one entry a room: {self.rooms}, not {len(self.places)}", "places"
            )
        taken = set()
        for index, place in enumerate(self.places):
            if max(map(abs, place)) > FARTHEST_PLACE:
                cause = f"the place {list(place)} is past the limit of {FARTHEST_PLACE}"
                raise InvalidPuzzleError(cause, "places", index)
            if place in taken:
                cause = f"two rooms share the place {list(place)}"
                raise InvalidPuzzleError(cause, "places", index)
            taken.add(place)

    @property
    def start(self) -> State:
        return self.origin, 0

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.rooms, self.roads, self.origin, self.places, self.names)

    @cached_property
    def _moves(self) -> list[str]:
        """The move to each room."""
        return ["", *map(self.graph.move_to, range(1, self.rooms + 1))]

    def room_called(self, word: str) -> int | None:
        """By its name, in any case if that leaves no doubt; or by its number, if it has no name."""
        word = as_move(word)
        if word.isascii() and word.isdigit() and word not in self._rooms:
            word = word.lstrip("0") or "0"
        alike = (room for move, room in self._rooms.items() if _folded(move) == _folded(word))
        matches = [self._rooms[word]] if word in self._rooms else list(alike)
        return matches[0] if len(matches) == 1 else None

    @cached_property
    def _rooms(self) -> dict[str, int]:
        return {move: room for room, move in enumerate(self._moves) if room}

    @cached_property
    def _trap_bit(self) -> list[int]:
        bits = [0] * (self.rooms + 1)
        for index, trap in enumerate(self.traps):
            bits[trap] = 1 << index
        return bits

    @cached_property
    def _road_ends(self) -> list[list[_RoadEnd]]:
        """Each room's roads, by the room at the far end and then cheapest first."""
        ends: list[list[_RoadEnd]] = [[] for _ in range(self.rooms + 1)]
        for index, (tail, head, cost) in enumerate(self.roads):
            trap_ends = self._trap_bit[tail] | self._trap_bit[head]
            ends[tail].append((Link(head, cost, index), trap_ends, True))
            ends[head].append((Link(tail, cost, index), trap_ends, False))
        return [sorted(room_ends) for room_ends in ends]

    def _links(self, state: State, outward: bool = True) -> list[Link]:
        """The cheapest road that now leads to each neighbour, or from it."""
        room, sprung = state
        links: list[Link] = []
        for link, trap_ends, built_outward in self._road_ends[room]:
            leads_out = built_outward != _is_reversed(trap_ends, sprung)
            if leads_out == outward and not (links and links[-1].room == link.room):
                links.append(link)
        return links

    def _exits(self, state: State) -> list[Link]:
        return [] if state[0] == self.end else self._links(state)

    def steps(self, state: State) -> list[Step]:
        return [
            Step(self._moves[room], cost, (room, state[1] ^ self._trap_bit[room]))
            for room, cost, _ in self._exits(state)
        ]

    def outcome(self, state: State) -> Outcome:
        if state[0] == self.end:
            return Outcome.WON
        return Outcome.PLAYING if self._links(state) else Outcome.LOST

    @property
    def state_bound(self) -> int:
        return self.rooms << len(self.traps)

    @cached_property
    def _roads_from_end(self) -> dict[int, int]:
        counts = {self.end: 0}
        queue = [self.end]
        for room in queue:
            for link, _, _ in self._road_ends[room]:
                if link.room not in counts:
                    counts[link.room] = counts[room] + 1
                    queue.append(link.room)
        return counts

    def whereabouts(self, state: State) -> list[int]:
        return [state[0]]

    def apparent_distance(self, state: State) -> int:
        """In roads, whichever way they point."""
        return self._roads_from_end.get(state[0], self.rooms)

    @cached_property
    def _costs_to_end(self) -> dict[int, Cost]:
        """If each road that a trap can reverse ran both ways."""
        costs: dict[int, Cost] = {}
        queue: list[tuple[Cost, int]] = [(0, self.end)]
        while queue:
            cost, room = heappop(queue)
            if room not in costs:
                costs[room] = cost
                for link, trap_ends, built_outward in self._road_ends[room]:
                    if trap_ends or not built_outward:
                        heappush(queue, (cost + link.cost, link.room))
        return costs

    def lower_bound(self, state: State) -> Cost:
        """From a room with no way to the end, any figure is true, and the highest is most use."""
        costs = self._costs_to_end
        return costs.get(state[0], next(reversed(costs.values())) + 1)

    def scene(self, state: State) -> GraphScene:
        room, sprung = state
        badges = {
            trap: _SPRUNG if sprung & self._trap_bit[trap] else TRAP_BADGE for trap in self.traps
        }
        return GraphScene(
            graph=self.graph,
            here=room,
            badges=badges | {self.end: END_BADGE},
            reversed_roads=frozenset(
                link.road
                for trap in self.traps
                for link, trap_ends, _ in self._road_ends[trap]
                if _is_reversed(trap_ends, sprung)
            ),
            exits=tuple(
                Exit(step.move, link, tuple(self._exits(step.state)))
                for step, link in zip(self.steps(state), self._exits(state), strict=True)
            ),
            entrances=tuple(self._links(state, outward=False)),
        )

    @property
    def goal(self) -> str:
        return f"Reach the exit, {self.graph.title(self.end)}, at the least cost."

    def parse_moves(self, word: str) -> list[str]:
        if not self.names:
            if not re.fullmatch("[0-9]{1,9}", word):
                raise InputError(f"{quote(word)} is not a move: give the next room's number")
            return [str(int(word))]
        if room := self.room_called(word):
            return [self._moves[room]]
        advice = f"give the next room's name, such as {quote(self._moves[self.end])}"
        raise InputError(f"{quote(word)} is not a move: {advice}")

    def describe(self, move: str) -> str:
        return f"to {self.graph.title(self._rooms[move])}" if self.names else f"to room {move}"

    def why_illegal(self, state: State, move: str) -> str:
        if not (room := self._rooms.get(move)):
            return f"there is no room {move}"
        if any(link.room == room for link in self._links(state, outward=False)):
            ends = f"{self.graph.name(state[0])} and {self.graph.name(room)}"
            return f"the road between rooms {ends} points the other way"
        return f"no road leads from {self.graph.title(state[0])} to {self.graph.title(room)}"

    def why_lost(self, state: State) -> str:
        return f"no road leads out of {self.graph.title(state[0])}"


def _folded(word: str) -> str:
    return normalize("NFC", word).casefold()
