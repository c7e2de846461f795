"""Random mazes of rooms, and edits to their roads and switches."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, sqrt
from typing import Any

from puzzles.drafts.graph import GraphDraft
from puzzles.scene import Place, Road
from puzzles.spec import GraphSpec
from solvers.generate.mutators import Dice, Mutator
from solvers.generate.request import LevelRequest

_MOST_SWITCHES = 7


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

    def edited(self, draft: GraphDraft, route: Sequence[Place]) -> GraphDraft:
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

    def parts(self, draft: GraphDraft) -> list[Any]:
        """Roads, and then the rooms of switches."""
        return [*draft.roads, *draft.switches]

    def without(self, draft: GraphDraft, part: Any) -> GraphDraft | None:
        """It keeps a switch, and every room stays joined to the rest."""
        if not isinstance(part, Road):
            return draft.with_switch_toggled(part) if len(draft.switches) > 1 else None
        smaller = draft.without(draft.roads.index(part))
        joined = {1}
        for _ in range(draft.rooms):
            joined |= {room for road in smaller.roads if joined & {*road[:2]} for room in road[:2]}
        return smaller if len(joined) == draft.rooms else None
