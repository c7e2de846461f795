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
from solvers.arrays.layers import batches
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
                    self._planes[held, left] = self._plane(held, left, corridors, is_floor)

    def _plane(self, held: int, left: int, corridors: Corridors, is_floor: Mask) -> _Costs:
        steps = self._layout.steps
        prices = self._prices(held, left)
        has_walls = left < self._layout.puzzle.ladders  # it takes one to stand on a wall
        on_floor = prices.copy() if has_walls else prices
        _keep_only(on_floor, is_floor)
        is_goal = _is_lowest_around(on_floor, steps) if left else on_floor != _NO_WIN
        corridors.spread(on_floor.view(np.int32), is_goal)
        if not has_walls:
            return on_floor
        _add_a_move(on_floor)
        _lower(prices, on_floor, steps)
        _keep_only(prices, is_floor | self._is_wall)
        return prices

    def _prices(self, held: int, left: int) -> _Costs:
        """The cost from each cell, by a win or a move out of the plane there.

        More left is never worse, so a ladder may as well be spent on a step to the floor.
        """
        layout = self._layout
        prices = np.full(len(layout.symbols), _NO_WIN)
        if left:
            _lower(prices, self._planes[held, left - 1], layout.jumps or layout.steps)
            _add_a_move(prices)
        for cell, bit in layout.prizes.items():
            if not held & bit:
                prices[cell] = self._planes[held | bit, left][cell]
        if layout.puzzle.has_flags(held):
            prices[list(layout.border)] = 1
            prices[list(layout.exits)] = 0
        return prices


def _sets_fullest_first(bits: set[int]) -> Iterator[int]:
    for size in reversed(range(len(bits) + 1)):
        yield from map(sum, combinations(bits, size))


def _keep_only(costs: _Costs, is_kept: Mask) -> None:
    """`_NO_WIN` for the other cells. It is several times quicker than assigning by a mask."""
    for part, kept in zip(batches(costs), batches(is_kept), strict=True):
        part |= np.subtract(kept, 1, dtype=np.uint32)


def _add_a_move(costs: _Costs) -> None:
    for part in batches(costs):
        part += part != _NO_WIN


def _lower(costs: _Costs, others: _Costs, offsets: Sequence[int]) -> None:
    """Each cell's, to the least of those that a move leads to."""
    margin = max(offsets)
    inside = costs[margin:-margin]
    for offset in offsets:
        np.minimum(inside, others[margin + offset :][: len(inside)], out=inside)


def _is_lowest_around(prices: _Costs, offsets: Sequence[int]) -> Mask:
    """Only such a cell need be a goal, as any other does as well by a move to a lower one."""
    margin = max(offsets)
    is_lowest: Mask = prices != _NO_WIN
    inside = prices[margin:-margin]
    for offset in offsets:
        is_lowest[margin:-margin] &= inside <= prices[margin + offset :][: len(inside)]
    return is_lowest
