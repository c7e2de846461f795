"""Random drafts and small edits to them, for each shape of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, sqrt
from random import Random
from typing import Generic, TypeVar

from puzzles.drafts.graph import GraphDraft
from puzzles.drafts.grid import GridDraft
from puzzles.scene import FLOOR, WALL, GraphScene, GridScene, Road, Scene
from puzzles.spec import GraphSpec, GridSpec
from solvers.generate.request import LevelRequest, UnmetRequestError

_Item = TypeVar("_Item")
_Draft = TypeVar("_Draft", GridDraft, GraphDraft)
_MOST_SWITCHES = 7
_TRIES_AT_FULL_SIZE = 200


class Dice(Random):
    """Uses only `random`, the one method whose sequence Python promises to keep."""

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[int(self.random() * len(items))]


class Mutator(ABC, Generic[_Draft]):
    def __init__(self, request: LevelRequest, dice: Dice) -> None:
        self.request = request
        self.dice = dice

    @abstractmethod
    def fresh(self) -> _Draft: ...

    def furnished(self, draft: _Draft) -> _Draft:
        """With what the request needs on it."""
        return draft

    @abstractmethod
    def edited(self, draft: _Draft) -> _Draft: ...

    @abstractmethod
    def starting_at(self, draft: _Draft, scene: Scene) -> _Draft | None:
        """The draft that starts in this position of its own game, if a level can."""

    @abstractmethod
    def simpler(self, draft: _Draft, index: int) -> _Draft | None:
        """Without one of its `parts`, if it has that one and can spare it."""

    @abstractmethod
    def parts(self, draft: _Draft) -> int: ...


class GridMutator(Mutator[GridDraft]):
    def fresh(self) -> GridDraft:
        request = self.request
        dice = self.dice
        spec = self.request.kind.spec
        assert isinstance(spec, GridSpec)
        side = self._side(spec) + min(max((request.par or 0) - 16, 0) // 6, 12)
        rows, columns = request.size or (side, side)
        pieces = request.pieces or self._cast(spec)
        cells = [(row, column) for row in range(rows) for column in range(columns)]
        if len(cells) < len(pieces):
            raise UnmetRequestError("found no room for the pieces on that board")
        draft = GridDraft(request.kind, rows, columns, settings=spec.settings)
        density = 0.15 + 0.25 * dice.random()
        for cell in cells:
            draft = draft.painted(cell, WALL) if dice.random() < density else draft
        for symbol in pieces:
            draft = draft.painted(cells.pop(dice.pick(range(len(cells)))), symbol)
        return draft

    def _side(self, spec: GridSpec) -> int:
        return spec.sides[self.request.grade]

    def _cast(self, spec: GridSpec) -> str:
        usual = "".join(piece.figure.symbol for piece in spec.pieces)
        return spec.casts[self.request.grade] if spec.casts else usual

    def edited(self, draft: GridDraft) -> GridDraft:
        dice = self.dice
        for _ in range(dice.pick((1, 1, 2, 2 + draft.rows * draft.columns // 100))):
            cell = dice.pick(range(draft.rows)), dice.pick(range(draft.columns))
            if draft.piece_at(cell) or dice.random() < 0.12:
                draft = draft.moved(dice.pick(draft.pieces)[0], cell)
            else:
                draft = draft.toggled(cell)
        return draft

    def starting_at(self, draft: GridDraft, scene: Scene) -> GridDraft | None:
        assert isinstance(scene, GridScene)
        return draft.starting_as(scene)

    def parts(self, draft: GridDraft) -> int:
        return draft.rows * draft.columns

    def simpler(self, draft: GridDraft, index: int) -> GridDraft | None:
        cell = divmod(index, draft.columns)
        is_bare = draft.piece_at(cell) or draft.symbol_at(cell) == FLOOR
        return None if is_bare else draft.without(cell)


class LegendMutator(GridMutator):
    """For a rules file, whose legend doesn't say how many of each piece a board needs.

    It guesses, and the climb passes over the boards that the rules refuse.
    """

    def __init__(self, request: LevelRequest, dice: Dice) -> None:
        super().__init__(request, dice)
        self._tries = 0
        self._good_size: tuple[int, int] | None = None  # of a board that could be won

    def _size(self) -> tuple[int, int]:
        """Smaller ones are tried only when the usual one gets nowhere."""
        usual = GridDraft(self.request.kind).spec.sides[self.request.grade]
        self._tries += 1
        side = usual if self._tries < _TRIES_AT_FULL_SIZE else self.dice.pick(range(3, usual + 1))
        return self.request.size or self._good_size or (side, side)

    def fresh(self) -> GridDraft:
        """Sometimes all but a corner is wall: that is more often won, and edits open it up."""
        dice = self.dice
        draft = GridDraft(self.request.kind, *self._size())
        draft = replace(draft, settings=draft.spec.settings)
        cells = [(row, column) for row in range(draft.rows) for column in range(draft.columns)]
        reach = dice.pick((3, 4, len(cells), len(cells)))
        free = [cell for cell in cells if max(cell) < reach]
        several = dice.pick((2, 2, 3, 3, 4, len(free) // 3))
        counts = dice.pick(((1,), (0, 1, several), (1, several)))
        density = dice.pick((0, 0.15, 0.2, 0.3))
        for symbol in self._symbols(draft):
            for _ in range(min(dice.pick(counts), len(free))):
                draft = draft.painted(free.pop(dice.pick(range(len(free)))), symbol)
        for cell in cells:
            if max(cell) >= reach or (cell in free and dice.random() < density):
                draft = draft.painted(cell, WALL)
        return draft

    def _symbols(self, draft: GridDraft) -> list[str]:
        return [piece.figure.symbol for piece in draft.spec.pieces]

    def edited(self, draft: GridDraft) -> GridDraft:
        dice = self.dice
        self._good_size = (draft.rows, draft.columns)
        if draft.pieces and dice.random() < 0.9:
            return super().edited(draft)
        cell = dice.pick(range(draft.rows)), dice.pick(range(draft.columns))
        return draft.painted(cell, dice.pick([FLOOR, WALL, *self._symbols(draft)]))

    def starting_at(self, draft: GridDraft, scene: Scene) -> GridDraft | None:
        """A scene need not show all of a board; but the start's own is still the start."""
        assert isinstance(scene, GridScene)
        puzzle = draft.build()
        if puzzle.scene(puzzle.start).describe(in_full=False) == scene.describe(in_full=False):
            return draft
        moved = super().starting_at(draft, scene)
        is_known = moved and {symbol for _, symbol in moved.pieces} <= {*self._symbols(draft)}
        return moved if is_known else None

    def simpler(self, draft: GridDraft, index: int) -> GridDraft | None:
        cell = divmod(index, draft.columns)
        return None if draft.symbol_at(cell) == FLOOR else draft.painted(cell, FLOOR)


class GraphMutator(Mutator[GraphDraft]):
    """Rooms fill a lattice, and roads join only neighbours, so every map is clean."""

    def __init__(self, request: LevelRequest, dice: Dice) -> None:
        super().__init__(request, dice)
        self._rooms = request.rooms or (6, 9, 12, 16)[request.grade]
        self._columns = ceil(sqrt(self._rooms))
        assert isinstance(request.kind.spec, GraphSpec)
        self._costs = range(1, min(max(6, (request.par or 0) // 6), request.kind.spec.highest_cost))

    def _neighbours(self) -> Iterator[tuple[int, int]]:
        for room in range(1, self._rooms + 1):
            if room % self._columns and room < self._rooms:
                yield room, room + 1
            if room + self._columns <= self._rooms:
                yield room, room + self._columns

    def _road(self, one: int, other: int) -> Road:
        tail, head = self.dice.pick(((one, other), (other, one)))
        return Road(tail, head, self.dice.pick(self._costs))

    def fresh(self) -> GraphDraft:
        inner = range(2, self._rooms)
        switches = {self.dice.pick(inner) for _ in range(min(len(inner), 2 + self._rooms // 5))}
        return GraphDraft(
            self.request.kind,
            self._rooms,
            tuple(self._road(*pair) for pair in self._neighbours()),
            start=1,
            end=self._rooms,
            switches=tuple(sorted(switches)),
            places=tuple(divmod(room, self._columns) for room in range(self._rooms)),
        )

    def edited(self, draft: GraphDraft) -> GraphDraft:
        dice = self.dice
        for _ in range(dice.pick((1, 1, 2, 3))):
            road = dice.pick(range(len(draft.roads)))
            room = dice.pick(range(1, draft.rooms + 1))
            chance = dice.random()
            is_plain = room not in (draft.start, draft.end)
            has_space = len(draft.switches) < min(_MOST_SWITCHES, (draft.rooms + 1) // 2)
            if chance < 0.25 and is_plain and (has_space or room in draft.switches):
                draft = draft.with_switch_toggled(room)
            elif chance < 0.3 and is_plain and room not in draft.switches:
                draft = replace(draft, end=room)
            elif chance < 0.5:
                draft = draft.with_cost(road, dice.pick(self._costs))
            else:
                draft = draft.toggled(road)
        return draft

    def starting_at(self, draft: GraphDraft, scene: Scene) -> GraphDraft | None:
        """A switch that is on equals one that is off, with its roads built the other way."""
        assert isinstance(scene, GraphScene)
        if scene.here in (*draft.switches, draft.end):
            return None
        for road in scene.reversed_roads:
            draft = draft.toggled(road)
        return replace(draft, start=scene.here)

    def parts(self, draft: GraphDraft) -> int:
        return len(draft.switches) + len(draft.roads)

    def simpler(self, draft: GraphDraft, index: int) -> GraphDraft | None:
        if index < len(draft.switches):
            spare = len(draft.switches) > 1
            return draft.with_switch_toggled(draft.switches[index]) if spare else None
        smaller = draft.without(index - len(draft.switches))
        joined = {1}
        for _ in range(draft.rooms):
            joined |= {room for road in smaller.roads if joined & {*road[:2]} for room in road[:2]}
        return smaller if len(joined) == draft.rooms else None
