"""Escape from a fire, with nothing to pick up or spend, by the compiled search."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from puzzles.grids.tiles import FIRE
from puzzles.kinds.escape.fire import FUEL
from puzzles.kinds.escape.rules import Escape, Walk
from puzzles.puzzle import State
from solvers.arrays.cell_costs import NO_WIN, Costs
from solvers.arrays.checkerboard import Checkerboard
from solvers.budget import Meter
from solvers.fast.escape_layout import Layout
from solvers.oracle import Oracle

_FEW_WAYS_OUT = 3  # each of which gets a table at once


class _WayOut(NamedTuple):
    table: Costs  # of steps to it, which are the same for the fire
    burns_at: int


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
        self._board = Checkerboard(np.frombuffer(is_floor, np.bool_), layout.width, meter)
        beside = {cell + step for cell in layout.exits for step in layout.steps}
        self._ways_out = [at for at in beside | layout.border if is_floor[at]]
        self._fires = layout.fire().cells
        self._tables: dict[int, _WayOut] = {}  # by its index

    def recall(self, state: State) -> int | None:
        walk = Walk(*state)
        cell = self._layout.index(walk[:2])
        costs = []
        for table, burns_at in list(self._tables.values()):  # another thread may be adding one
            steps = table.item(cell)
            if walk.time + steps < burns_at:  # so never with `NO_WIN`
                costs.append(steps + 1)
        return min(costs, default=None)

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        for way in self._worth_trying(Walk(*state), meter):
            if way not in self._tables:
                meter.tick(0, 0)
                table = self._board.toward([self._ways_out[way]])
                self._tables[way] = _WayOut(table, int(table[self._fires].min()))
        return self.recall(state)

    @cached_property
    def _burns_at(self) -> Costs:
        """For each way out."""
        return self._board.toward(self._fires).take(self._ways_out)

    def _worth_trying(self, walk: Walk, meter: Meter) -> list[int]:
        """Some ways out, among which is the best."""
        if len(self._ways_out) <= _FEW_WAYS_OUT:
            return list(range(len(self._ways_out)))
        meter.tick(0, 0)
        steps = self._board.toward([self._layout.index(walk[:2])]).take(self._ways_out)
        in_time = ((steps != NO_WIN) & (walk.time + steps < self._burns_at)).nonzero()[0]
        return [int(in_time[steps[in_time].argmin()])] if len(in_time) else []
