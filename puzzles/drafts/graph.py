"""A graph being edited."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from puzzles.costs import Cost
from puzzles.errors import InvalidPuzzleError, RefusedEditError
from puzzles.fields import Fields
from puzzles.grids.tiles import Idea
from puzzles.kind import Kind
from puzzles.kinds.traps.names import check_names
from puzzles.puzzle import Puzzle
from puzzles.scene import Badge, Cell, Graph, GraphScene, Road, Role, Scene, steps_apart
from puzzles.spec import GraphSpec

NOWHERE = 0  # the start or end of a draft that has none yet
_START = Badge(Role.START, "START")


@dataclass(frozen=True)
class GraphDraft:
    """Rooms, numbered from 1, and roads that may not yet make a puzzle. Edits give new ones."""

    kind: Kind
    rooms: int = 0
    roads: tuple[Road, ...] = ()
    start: int = NOWHERE
    end: int = NOWHERE
    switches: tuple[int, ...] = ()
    places: tuple[Cell, ...] = ()  # one for each room, or none
    names: tuple[str, ...] = ()  # the same

    @classmethod
    def of(cls, kind: Kind, puzzle: Puzzle) -> GraphDraft:
        """The draft that builds this puzzle again."""
        scene = puzzle.scene(puzzle.start)
        fields = Fields(kind.to_fields(puzzle))
        assert isinstance(scene, GraphScene)
        assert isinstance(kind.spec, GraphSpec)
        rooms, roads, start, places, names = scene.graph
        switches = tuple(fields.numbers(kind.spec.switches_key))
        return cls(kind, rooms, roads, start, fields.number("end"), switches, places, names)

    @property
    def spec(self) -> GraphSpec:
        """What its kind allows, and what that calls a switch."""
        assert isinstance(self.kind.spec, GraphSpec)
        return self.kind.spec

    @property
    def graph(self) -> Graph:
        """What a map is planned from, which leaves out the end and the switches."""
        return Graph(self.rooms, self.roads, self.start, self.places, self.names)

    def room_at(self, place: Cell) -> int | None:
        """The number of the room in this slot of the map, if there is one."""
        return self.places.index(place) + 1 if place in self.places else None

    def scene(self) -> GraphScene:
        """Its look before any move, valid or not, with no exits on offer."""
        badges = {self.start: _START} | dict.fromkeys(self.switches, self.spec.switch_badge)
        badges[self.end] = self.spec.end_badge
        return GraphScene(self.graph, self.start, badges, frozenset(), (), ())

    change_word = "reversed"  # for what is tried on each road, to see how par would change

    def is_bare(self, part: Cell | int) -> bool:
        """A road is never mere floor."""
        return False

    def build(self) -> Puzzle:
        """The puzzle; or `InvalidPuzzleError`, which says what to do."""
        if not self.rooms:
            raise InvalidPuzzleError("add a room", "rooms")
        for key, room in (("start", self.start), ("end", self.end)):
            if room == NOWHERE:
                raise InvalidPuzzleError(f"set the {key}", key)
        return self.kind.from_fields(Fields(self.values()))

    def values(self) -> dict[str, object]:
        """Its keys in a level file, whether or not they make a valid puzzle."""
        return {
            "rooms": self.rooms,
            "start": self.start,
            "end": self.end,
            "roads": [list(road) for road in self.roads],
            self.spec.switches_key: list(self.switches),
            "places": [list(place) for place in self.places],
            **({"names": list(self.names)} if self.names else {}),
        }

    def with_room(self, place: Cell | None = None) -> GraphDraft:
        """The first room is the start. A room without a place goes under the map, if any."""
        _check_space(self.rooms, self.spec.most_rooms, "rooms")
        if place is None and self.places:
            place = (max(row for row, _ in self.places) + 1, min(c for _, c in self.places))
        placed = place is not None and len(self.places) == self.rooms
        return replace(
            self,
            rooms=self.rooms + 1,
            start=self.start if self.rooms else 1,
            places=(*self.places, place) if place and placed else (),
            names=(*self.names, self._spare_name()) if self.names else (),
        )

    def _spare_name(self) -> str:
        """The next number, in a graph that may count from 0."""
        first = self.rooms + ("0" not in self.names)
        return next(str(number) for number in count(first) if str(number) not in self.names)

    def with_name(self, room: int, name: str) -> GraphDraft:
        """Without a name, it goes by its number. One that is taken raises `RefusedEditError`."""
        numbers = tuple(str(number) for number in range(1, self.rooms + 1))
        names = [*(self.names or numbers)]
        names[room - 1] = name.strip() or str(room)
        try:
            check_names(names, self.rooms)
        except InvalidPuzzleError as error:
            raise RefusedEditError(str(error)) from None
        return replace(self, names=() if tuple(names) == numbers else tuple(names))

    def without_room(self, room: int) -> GraphDraft:
        """Its roads go too, and the rooms after it move down a number."""

        def renumbered(other: int) -> int:
            return NOWHERE if other == room else other - (other > room)

        return replace(
            self,
            rooms=self.rooms - 1,
            roads=tuple(
                Road(renumbered(tail), renumbered(head), cost)
                for tail, head, cost in self.roads
                if room not in (tail, head)
            ),
            start=renumbered(self.start),
            end=renumbered(self.end),
            switches=tuple(renumbered(other) for other in self.switches if other != room),
            places=self.places[: room - 1] + self.places[room:],
            names=self.names[: room - 1] + self.names[room:],
        )

    def moved(self, origin: Cell, destination: Cell) -> GraphDraft:
        """A room already at the destination takes the place that this one left."""
        swap = {origin: destination, destination: origin}
        return self._remapped(lambda row, column: swap.get((row, column), (row, column)))

    def with_switch_toggled(self, room: int) -> GraphDraft:
        """Raises `RefusedEditError` for one switch more than the kind allows."""
        if room not in self.switches:
            _check_space(len(self.switches), self.spec.most_switches, self.spec.switches_key)
        return replace(self, switches=tuple(sorted({*self.switches} ^ {room})))

    def with_road(self, road: Road) -> GraphDraft:
        """It comes last. Raises `RefusedEditError` for a road that can't be built."""
        _check_space(len(self.roads), self.spec.most_roads, "roads")
        for room in road[:2]:
            if not 1 <= room <= self.rooms:
                raise RefusedEditError(f"there is no room {room}")
        if road.tail == road.head:
            raise RefusedEditError("a road can't lead from a room to itself")
        return replace(self, roads=(*self.roads, road)).with_cost(len(self.roads), road.cost)

    def with_cost(self, index: int, cost: Cost) -> GraphDraft:
        """For the road at `index`. Raises `RefusedEditError` for a cost out of range."""
        if not 0 < cost <= self.spec.highest_cost:
            raise RefusedEditError(f"a cost is more than 0, and at most {self.spec.highest_cost:,}")
        return self._in_place_of(index, self.roads[index]._replace(cost=cost))

    def without(self, index: int) -> GraphDraft:
        """The roads after it move down an index."""
        return self._in_place_of(index)

    def toggled(self, index: int) -> GraphDraft:
        """With this road reversed."""
        tail, head, cost = self.roads[index]
        return self._in_place_of(index, Road(head, tail, cost))

    def _in_place_of(self, index: int, *roads: Road) -> GraphDraft:
        return replace(self, roads=(*self.roads[:index], *roads, *self.roads[index + 1 :]))

    def shifted(self, rows: int, columns: int) -> GraphDraft:
        """With every room moved this many slots down and to the right."""
        return self._remapped(lambda row, column: (row + rows, column + columns))

    def rotated(self) -> GraphDraft:
        """With its map a quarter turn clockwise. The puzzle stays the same."""
        last = max((row for row, _ in self.places), default=0)
        return self._remapped(lambda row, column: (column, last - row))

    def mirrored(self) -> GraphDraft:
        """With its map's left and right swapped. The puzzle stays the same."""
        last = max((column for _, column in self.places), default=0)
        return self._remapped(lambda row, column: (row, last - column))

    def _remapped(self, to: Callable[[int, int], Cell]) -> GraphDraft:
        return replace(self, places=tuple(to(*place) for place in self.places))

    def parts(self, near: Cell | frozenset[int]) -> Iterator[int]:
        """The roads, by how near they lie to a slot of the map; or with some of them first."""

        def distance(index: int) -> int:
            if isinstance(near, frozenset) or not self.places:
                return index not in near
            return sum(steps_apart(self.places[room - 1], near) for room in self.roads[index][:2])

        return iter(sorted(range(len(self.roads)), key=distance))

    def starting_as(self, scene: Scene) -> GraphDraft | None:
        """A switch that is on equals one that is off, with its roads built the other way."""
        assert isinstance(scene, GraphScene)
        if scene.here in self.switches and scene.here != self.start:
            return None
        draft = replace(self, start=scene.here)
        for road in scene.reversed_roads:
            draft = draft.toggled(road)
        return draft

    def removable(self) -> Iterator[int]:
        """Its roads."""
        return iter(range(len(self.roads)))

    def name_of(self, index: int) -> str:
        return "->".join(map(self.graph.move_to, self.roads[index][:2]))

    def lacking(self, idea: Idea) -> list[GraphDraft]:
        """No idea is a graph's."""
        return []


def _check_space(held: int, most: int, things: str) -> None:
    if held >= most:
        raise RefusedEditError(f"the limit is {most:,} {things}")
