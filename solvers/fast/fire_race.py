"""Escape from a fire, with nothing to pick up or spend, by the compiled search."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from puzzles.grids.tiles import FIRE
from puzzles.kinds.escape.fire import FUEL
from puzzles.kinds.escape.rules import Escape, Walk
from puzzles.puzzle import State
from solvers.arrays.compiled import UNREACHED
from solvers.arrays.corridors import CorridorCosts, Corridors
from solvers.arrays.packed import Keys
from solvers.budget import Meter
from solvers.fast.escape_layout import Layout
from solvers.oracle import Oracle

_FEW_WAYS_OUT = 3  # each of which gets a table at once
_NEVER = np.iinfo(np.int32).max


class _WayOut(NamedTuple):
    table: CorridorCosts  # of steps to it, which are the same for the fire
    burns_at: int


def _or_never(times: Keys) -> Keys:
    return np.where(times == UNREACHED, _NEVER, times)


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
        self._corridors = Corridors(is_floor, layout.steps).listed(meter)
        beside = {cell + step for cell in layout.exits for step in layout.steps}
        self._ways_out = [at for at in beside | layout.border if is_floor[at]]
        self._fires = layout.fire().cells
        self._tables: dict[int, _WayOut] = {}  # by its index

    def recall(self, state: State) -> int | None:
        walk = Walk(*state)
        cell = self._layout.index(walk[:2])
        costs = []
        for table, burns_at in list(self._tables.values()):  # another thread may be adding one
            steps = table.cost(cell)
            if steps is not None and walk.time + steps < burns_at:
                costs.append(steps + 1)
        return min(costs, default=None)

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        for way in self._worth_trying(Walk(*state), meter):
            if way not in self._tables:
                meter.tick(0, 0)
                table = self._corridors.toward([self._ways_out[way]])
                self._tables[way] = _WayOut(table, int(_or_never(table.costs(self._fires)).min()))
        return self.recall(state)

    @cached_property
    def _burns_at(self) -> Keys:
        """For each way out."""
        return _or_never(self._corridors.toward(self._fires).costs(self._ways_out))

    def _worth_trying(self, walk: Walk, meter: Meter) -> list[int]:
        """Some ways out, among which is the best."""
        if len(self._ways_out) <= _FEW_WAYS_OUT:
            return list(range(len(self._ways_out)))
        meter.tick(0, 0)
        steps = self._corridors.toward([self._layout.index(walk[:2])]).costs(self._ways_out)
        in_time = ((steps != UNREACHED) & (walk.time + steps < self._burns_at)).nonzero()[0]
        return [int(in_time[steps[in_time].argmin()])] if len(in_time) else []
