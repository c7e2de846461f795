"""Every cost of an escape without fire or tiles, by the compiled search.

A plane is the board with one set of things held and one allowance left. A move that leaves it leads
to a plane that is already done, and so is a goal with a price. That takes one search a plane, over
the floor alone, and four bytes a state.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from puzzles.kinds.escape.rules import Walk
from puzzles.puzzle import State
from solvers.arrays.corridors import Corridors
from solvers.arrays.packed import Mask
from solvers.budget import Meter
from solvers.fast.escape_layout import Layout
from solvers.memory import make_room
from solvers.oracle import Oracle

_Costs = NDArray[np.uint32]  # by cell
_NO_WIN = np.uint32(2**32 - 1)  # the compiled search's `UNREACHED`, without a sign


class EscapeTable(Oracle):
    """Holding more is never worse, so a search may pass over a prize as if it were floor."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout.puzzle)
        self._layout = layout
        self._allowance = layout.puzzle.ladders + layout.puzzle.jumps  # it has only one of them
        self._is_wall = np.frombuffer(layout.walls(), np.bool_)
        self._planes: dict[tuple[int, int], _Costs] = {}  # by what is held and what is left

    def recall(self, state: State) -> int | None:
        walk = Walk(*state)
        plane = self._planes[walk.held, walk.ladders + walk.jumps]
        cost: int = plane.item(self._layout.index(walk[:2]))
        return None if cost == _NO_WIN else cost

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        return self.recall(state)

    def prepare(self, meter: Meter) -> None:
        """It comes before any question."""
        layout = self._layout
        cells = len(layout.symbols)
        bits = layout.prize_bits
        make_room(4 * cells * (layout.plane_count - len(self._planes)))
        for held in _sets_fullest_first(bits):
            if (held, self._allowance) in self._planes:
                continue
            floor = layout.floor(held)
            # A best route is on no cell twice with the same things held.
            corridors = Corridors(floor, layout.steps, cells * (1 + len(bits))).listed(meter)
            is_floor = np.frombuffer(floor, np.bool_)
            for left in range(self._allowance + 1):
                if (held, left) not in self._planes:
                    meter.tick(cells * len(self._planes), len(self._planes) / layout.plane_count)
                    prices = self._prices(held, left, is_floor)
                    self._planes[held, left] = self._spread(prices, corridors, is_floor)

    def _prices(self, held: int, left: int, is_floor: Mask) -> _Costs:
        """The cost from each cell, by a win or a move out of the plane there."""
        layout = self._layout
        if not left:
            prices = np.full(len(is_floor), _NO_WIN)
        elif layout.jumps:
            prices = _one_move_from(_only(self._planes[held, left - 1], is_floor), layout.jumps)
        else:
            walls = _only(self._planes[held, left - 1], self._is_wall)
            prices = _one_move_from(walls, layout.steps)
        for cell, bit in layout.prizes.items():
            if not held & bit:
                prices[cell] = self._planes[held | bit, left][cell]
        if layout.puzzle.has_flags(held):
            prices[list(layout.border)] = 1
            prices[list(layout.exits)] = 0
        return prices

    def _spread(self, prices: _Costs, corridors: Corridors, is_floor: Mask) -> _Costs:
        """The costs of a plane with these prices."""
        steps = self._layout.steps
        on_floor = _only(prices, is_floor)
        goals = np.flatnonzero(on_floor < _one_move_from(on_floor, steps))  # the rest lead to these
        goals = goals.take(on_floor.take(goals).argsort())
        costs = corridors.costs_by_cell(goals, on_floor.take(goals).astype(np.intp)).view(np.uint32)
        if self._layout.puzzle.ladders:
            np.minimum(prices, _one_move_from(costs, steps), out=prices)
            np.minimum(costs, _only(prices, self._is_wall), out=costs)
        return costs


def _sets_fullest_first(bits: set[int]) -> Iterator[int]:
    for size in reversed(range(len(bits) + 1)):
        yield from map(sum, combinations(bits, size))


def _only(costs: _Costs, is_kept: Mask) -> _Costs:
    """`_NO_WIN` for the other cells. It is several times quicker than `np.where`."""
    kept: _Costs = np.subtract(is_kept, 1, dtype=np.uint32)
    kept |= costs
    return kept


def _one_move_from(costs: _Costs, offsets: Sequence[int]) -> _Costs:
    """For each cell, one more than the least cost that a move leads to."""
    margin = max(offsets)
    least = np.full(len(costs), _NO_WIN)
    inside = least[margin:-margin]
    for offset in offsets:
        np.minimum(inside, costs[margin + offset :][: len(inside)], out=inside)
    least += least != _NO_WIN
    return least
