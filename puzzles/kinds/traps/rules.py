"""The rules of traps. A state is the room, and a bit for each trap that is sprung."""

import re
from dataclasses import dataclass
from functools import cached_property

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import Badge, Cell, Exit, Graph, GraphScene, Link, Road, Role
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

    def __post_init__(self) -> None:
        if self.rooms < 1:
            raise InvalidPuzzleError("a maze needs at least one room", "rooms")
        for field, count, most in (
            ("rooms", self.rooms, MOST_ROOMS),
            ("roads", len(self.roads), MOST_ROADS),
            ("traps", len(self.traps), MOST_TRAPS),
        ):
            if count > most:
                raise InvalidPuzzleError(f"{count:,} {field}; the limit is {most:,}", field)
        self._check_room(self.origin, "the start", "start")
        self._check_room(self.end, "the end", "end")
        for index, road in enumerate(self.roads):
            self._check_road(road, index)
        for index, trap in enumerate(self.traps):
            self._check_room(trap, "a trap", "traps", index)
        self._check_places()

    def _check_room(self, room: int, what: str, field: str, index: int | None = None) -> None:
        if not 1 <= room <= self.rooms:
            raise InvalidPuzzleError(
                f"{what} names room {room}, but the rooms are 1 to {self.rooms}", field, index
            )

    def _check_road(self, road: Road, index: int) -> None:
        name = f"the road {list(road)}"
        self._check_room(road.tail, name, "roads", index)
        self._check_room(road.head, name, "roads", index)
        if road.tail == road.head:
            raise InvalidPuzzleError(f"{name} leads from a room to itself", "roads", index)
        if not 1 <= road.cost <= HIGHEST_COST:
            raise InvalidPuzzleError(
                f"{name} costs {road.cost}; a cost is at least 1, and the limit is "
                f"{HIGHEST_COST:,}",
                "roads",
                index,
            )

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
            Step(str(room), cost, (room, state[1] ^ self._trap_bit[room]))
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
        counts, queue = {self.end: 0}, [self.end]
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

    def scene(self, state: State) -> GraphScene:
        room, sprung = state
        badges = {
            trap: _SPRUNG if sprung & self._trap_bit[trap] else TRAP_BADGE for trap in self.traps
        }
        return GraphScene(
            graph=Graph(self.rooms, self.roads, self.origin, self.places),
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
        return f"Reach the exit, room {self.end}, at the least cost."

    def parse_moves(self, word: str) -> list[str]:
        if not re.fullmatch("[0-9]{1,9}", word):
            raise InputError(f"{quote(word)} is not a move: give the next room's number")
        return [str(int(word))]

    def describe(self, move: str) -> str:
        return f"to room {move}"

    def why_illegal(self, state: State, move: str) -> str:
        if not 1 <= int(move) <= self.rooms:
            return f"there is no room {move}"
        if any(link.room == int(move) for link in self._links(state, outward=False)):
            return f"the road between rooms {state[0]} and {move} points the other way"
        return f"no road leads from room {state[0]} to room {move}"

    def why_lost(self, state: State) -> str:
        return f"no road leads out of room {state[0]}"
