"""Every cost of an escape without fire or tiles, by the compiled search.

A plane is the board with one set of things held, and so many ladders and jumps left. A move that
leaves it leads to a plane that is already done, and so is a goal with a price. That takes one
search a plane, over the floor alone, and four bytes a state.
"""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from puzzles.kinds.escape.rules import Escape, Walk
from puzzles.puzzle import State
from solvers.arrays.cell_costs import NO_WIN, Costs, add_a_move, keep_only, lower
from solvers.arrays.checkerboard import Checkerboard
from solvers.arrays.packed import Mask
from solvers.budget import Meter
from solvers.fast.escape_layout import Layout
from solvers.memory import make_room
from solvers.oracle import Oracle


class _Plane(NamedTuple):
    held: int
    ladders: int
    jumps: int


class EscapeTable(Oracle):
    """Holding more is never worse, so a search may pass over a prize as if it were floor."""

    puzzle: Escape

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout.puzzle)
        self._layout = layout
        self._is_wall = np.frombuffer(layout.walls(), np.bool_)
        self._costs: dict[_Plane, Costs] = {}

    def recall(self, state: State) -> int | None:
        walk = Walk(*state)
        costs = self._costs.get(_Plane(walk.held, walk.ladders, walk.jumps))
        if costs is None:
            return None
        cost: int = costs.item(self._layout.index(walk[:2]))
        if cost == NO_WIN:
            return 0 if self.puzzle.is_won(walk) else None  # it may have left by the edge
        return cost

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        self.prepare(meter)
        return self.recall(state)

    def prepare(self, meter: Meter) -> None:
        layout = self._layout
        if len(self._costs) == layout.plane_count:
            return
        make_room(4 * len(layout.symbols) * (layout.plane_count - len(self._costs)))
        allowances = [*product(range(layout.puzzle.ladders + 1), range(layout.puzzle.jumps + 1))]
        for held in _sets_fullest_first(layout.prize_bits):
            planes = [_Plane(held, *allowance) for allowance in allowances]
            if missing := [plane for plane in planes if plane not in self._costs]:
                self._add(missing, np.frombuffer(layout.floor(held), np.bool_), meter)

    def _add(self, planes: list[_Plane], is_floor: Mask, meter: Meter) -> None:
        layout = self._layout
        # A best route is on no cell twice with the same things held.
        longest = len(is_floor) * (1 + len(layout.prize_bits))
        board = Checkerboard(is_floor, layout.width, meter, longest)
        for plane in planes:
            meter.tick(len(is_floor) * len(self._costs), len(self._costs) / layout.plane_count)
            costs = self._prices(plane, is_floor)
            board.spread(costs)
            keep_only(costs, is_floor | self._is_wall if self._has_walls(plane) else is_floor)
            self._costs[plane] = costs

    def _has_walls(self, plane: _Plane) -> bool:
        """It takes a ladder to stand on one."""
        return plane.ladders < self._layout.puzzle.ladders

    def _prices(self, plane: _Plane, is_floor: Mask) -> Costs:
        """The cost from each cell, by a win or a move out of the plane there."""
        layout = self._layout
        prices = np.full(len(is_floor), NO_WIN)
        if plane.ladders:  # more is never worse, so one may as well be spent on the floor
            lower(prices, self._costs[plane._replace(ladders=plane.ladders - 1)], layout.steps)
        if plane.jumps:
            landings = self._costs[plane._replace(jumps=plane.jumps - 1)]
            if self._has_walls(plane):
                landings = landings.copy()
                keep_only(landings, is_floor)
            lower(prices, landings, layout.jumps)
        if plane.ladders or plane.jumps:
            add_a_move(prices)
        for cell, bit in layout.prizes.items():
            if not plane.held & bit:
                prices[cell] = self._costs[plane._replace(held=plane.held | bit)][cell]
        if layout.puzzle.has_flags(plane.held):
            prices[list(layout.border)] = 1
            prices[list(layout.exits)] = 0
        return prices


def _sets_fullest_first(bits: set[int]) -> Iterator[int]:
    for size in reversed(range(len(bits) + 1)):
        yield from map(sum, combinations(bits, size))
