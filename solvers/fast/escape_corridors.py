"""Escape on a board with nothing to pick up, by the compiled search."""

import numpy as np

from puzzles.grids.tiles import FIRE
from puzzles.kinds.escape.fire import FUEL
from puzzles.kinds.escape.rules import DOOR_BITS, Escape, Walk
from puzzles.puzzle import State
from puzzles.scene import WALL
from solvers.arrays.compiled import UNREACHED
from solvers.arrays.corridors import CorridorCosts, Corridors
from solvers.budget import Meter
from solvers.fast.escape_layout import OUTSIDE, Layout
from solvers.oracle import Oracle

_FEW_WAYS_OUT = 3  # each of which gets a table at once
_NEVER = np.iinfo(np.int32).max


def _listed(corridors: Corridors, meter: Meter) -> Corridors:
    for _ in corridors.list_moves():
        meter.tick(0, 0)
    return corridors


class BareTable(Oracle):
    """Without fire, one search back from the ways out gives every cost."""

    def __init__(self, layout: Layout, meter: Meter) -> None:
        """It takes jumps or an open edge, but not both, as only a step may leave the board."""
        puzzle = layout.puzzle
        super().__init__(puzzle)
        self._layout = layout
        beside = {cell + step for cell in layout.border for step in layout.steps}
        outside = [cell for cell in beside if layout.symbols[cell] == ord(OUTSIDE)]
        is_floor = layout.plane(dict.fromkeys([OUTSIDE, WALL, *DOOR_BITS], 0), 1)
        for cell in outside:
            is_floor[cell] = 1
        is_wall = layout.plane({WALL: 1}, 0) if puzzle.ladders else b""
        prices = dict.fromkeys(layout.steps, 0) | dict.fromkeys(layout.jumps, 1)
        corridors = Corridors(is_floor, prices, puzzle.ladders + puzzle.jumps, is_wall)
        self._costs = _listed(corridors, meter).toward([*layout.exits, *outside])

    def recall(self, state: State) -> int | None:
        walk = Walk(*state)
        return self._costs.cost(self._layout.index(walk[:2]), walk.ladders + walk.jumps)

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        return self.recall(state)


class FireRace(Oracle):
    """For a walker with no ladders or jumps, who goes only where the fire can follow.

    A fire that cut off a shortest route would be first at its end too. So the fire matters only on
    a route's last cell, which is beside an exit or on the border: a way out.
    """

    puzzle: Escape
    is_quick = False

    def __init__(self, layout: Layout, meter: Meter) -> None:
        super().__init__(layout.puzzle)
        self._layout = layout
        is_floor = layout.plane(dict.fromkeys(FUEL + FIRE, 1), 0)
        self._corridors = _listed(Corridors(is_floor, dict.fromkeys(layout.steps, 0)), meter)
        beside = {cell + step for cell in layout.exits for step in layout.steps}
        self._ways_out = np.array([at for at in beside | layout.border if is_floor[at]], np.intp)
        burns_at = self._corridors.toward(layout.fire().cells).costs(self._ways_out)
        self._burns_at = np.where(burns_at == UNREACHED, _NEVER, burns_at)
        self._tables: dict[int, CorridorCosts] = {}  # by the index of their way out

    def recall(self, state: State) -> int | None:
        walk = Walk(*state)
        cell = self._layout.index(walk[:2])
        costs = []
        for way, table in list(self._tables.items()):  # another thread may be adding one
            steps = table.cost(cell)
            if steps is not None and walk.time + steps < self._burns_at[way]:
                costs.append(steps + 1)
        return min(costs, default=None)

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        for way in self._worth_trying(Walk(*state), meter):
            if way not in self._tables:
                meter.tick(0, 0)
                self._tables[way] = self._corridors.toward([self._ways_out[way]])
        return self.recall(state)

    def _worth_trying(self, walk: Walk, meter: Meter) -> list[int]:
        """Some ways out, among which is the best."""
        if len(self._ways_out) <= _FEW_WAYS_OUT:
            return list(range(len(self._ways_out)))
        meter.tick(0, 0)
        steps = self._corridors.toward([self._layout.index(walk[:2])]).costs(self._ways_out)
        in_time = ((steps != UNREACHED) & (walk.time + steps < self._burns_at)).nonzero()[0]
        return [int(in_time[steps[in_time].argmin()])] if len(in_time) else []
