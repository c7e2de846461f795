"""A keeper and one coin: the cost of every pair of cells, back from the wins. O(cells²)."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzles.costs import Cost
from puzzles.grids.pushed import GONE
from puzzles.kinds.coins.rules import Coins
from puzzles.puzzle import State
from puzzles.scene import WALL
from solvers.budget import Meter
from solvers.fast.layers import LayeredOracle
from solvers.memory import make_room

_BATCH = 1 << 15  # pairs; small enough for the processor's cache


class KeeperTable(LayeredOracle):
    """A pair is `keeper * area + coin`, on a flat board with a margin around it."""

    puzzle: Coins

    def __init__(self, puzzle: Coins) -> None:
        super().__init__(puzzle, puzzle.state_bound)
        self._columns = len(puzzle.board[0])
        self._width = self._columns + 1
        margin = " " * self._width
        cells = np.frombuffer(f"{margin}{' '.join(puzzle.board)} {margin}".encode(), np.uint8)
        self._area = len(cells)
        self._outside = cells == ord(" ")
        self._wall = cells == ord(WALL)
        self._costs: NDArray[Any] | None = None  # 0 is "not reached"

    def recall(self, state: State) -> int | None:
        if GONE in state or self._costs is None:
            return 0 if state[0] != GONE == state[1] else None
        keeper, coin = (self._width + cell + cell // self._columns for cell in state)
        return int(self._costs[keeper * self._area + coin]) or None

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        if GONE in state or state[0] == state[1]:
            return self.recall(state)
        return super().find(state, meter, within)

    def _fill(self) -> Iterator[tuple[int, int]]:
        area = self._area
        floor = ~(self._outside | self._wall)
        offsets = (-self._width, self._width, -1, 1)
        make_room(3 * area * area)
        fresh = np.logical_and.outer(floor, floor).ravel()
        self._costs = np.zeros(area * area, np.uint16)
        stops = np.zeros(area, np.uint8)  # a bit for each press that a wall stops here
        found = []
        for bit, offset in enumerate(offsets):
            stops |= np.roll(self._wall, -offset).astype(np.uint8) << bit
            falls = np.roll(self._outside, -offset)
            wins = np.add.outer(
                np.flatnonzero(floor & ~falls) * area, np.flatnonzero(floor & falls)
            )
            found.append(_claim(fresh, wins.ravel()))
        depth = filled = 0
        while len(layer := np.concatenate(found)):
            depth = depth + 1
            filled = filled + len(layer)
            found = []
            if depth > np.iinfo(self._costs.dtype).max:
                self._costs = self._costs.astype(np.uint32)
            self._costs[layer] = depth
            for first in range(0, len(layer), _BATCH):
                yield depth, filled
                pairs = layer[first : first + _BATCH]
                keepers = pairs // area
                keeper_stops = stops.take(keepers)
                coin_stops = stops.take(pairs - keepers * area)
                # Before a press, both stood a cell back, or one did while a wall held the other.
                for bit, offset in enumerate(offsets):
                    found.append(_claim(fresh, pairs - offset * (area + 1)))
                    for held, back in ((keeper_stops, offset), (coin_stops, offset * area)):
                        stopped = pairs.take((held & (1 << bit) != 0).nonzero()[0])
                        found.append(_claim(fresh, stopped - back))


def _claim(fresh: NDArray[np.bool_], pairs: NDArray[np.intp]) -> NDArray[np.intp]:
    """Those not yet reached, which now are. They must all differ."""
    pairs = pairs.take(fresh.take(pairs).nonzero()[0])
    fresh[pairs] = False
    return pairs
