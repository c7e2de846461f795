"""A walker's costs over a whole board of plain ground, by the compiled search on half its cells.

Each step changes the colour of the cell. So the graph has only the light cells, with an edge for
each stride of two steps, and a dark cell's cost follows from those beside it. The light ones are
those with more turns, such as a maze's junctions, as strides across a turn are the more numerous.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations_with_replacement
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from solvers.arrays.cell_costs import NO_WIN, Costs, add_a_move, keep_only, lower
from solvers.arrays.compiled import CompiledGraph
from solvers.arrays.layers import batches
from solvers.arrays.packed import Keys, Mask
from solvers.budget import Meter
from solvers.memory import make_room

_CHUNK = 8_192  # light cells, whose strides fit the cache
_CELLS_A_GOAL = 100  # that are sifted in the time that it takes to start from one
_SAMPLED = 101  # one cell in so many
_BYTES_A_CELL = 32  # at most
_Value = TypeVar("_Value", bound=np.generic)


class Checkerboard:
    """A flat board of odd width, so that a cell's colour is the parity of its index.

    Its margin is at least two rows above and below, and a cell at each end of a row.
    """

    def __init__(self, is_floor: Mask, width: int, meter: Meter, highest_price: int = 0) -> None:
        """`highest_price` bounds those that `spread` will be given."""
        make_room(len(is_floor) * _BYTES_A_CELL)
        self._is_floor = is_floor
        self._floor_by_colour = _by_colour(is_floor).copy()
        self._width = width
        self._steps = (-width, -1, 1, width)
        self._strides = [
            steps for steps in combinations_with_replacement(self._steps, 2) if sum(steps)
        ]
        self._light = max(0, 1, key=self._turns)
        ways, degrees = self._open_strides()
        meter.tick(0, 0)
        self._graph = CompiledGraph(
            nodes=len(ways),
            edges=int(degrees.sum(dtype=np.int32)),
            longest_delay=highest_price + 1,
            most_sources=len(ways) * (1 + len(self._steps)),
        )
        near_walls = (degrees > 0) & (degrees < len(self._strides))
        self._graph.likely_depth = int(np.count_nonzero(near_walls))  # a layer mostly ends at one
        self._list_edges(ways, degrees)
        meter.tick(0, 0)

    def _is_floor_at(self, offset: int) -> Mask:
        """At this offset from each even cell, but for those of the first and last two rows."""
        shift, colour = divmod(offset, 2)
        cells: Mask = self._floor_by_colour[colour]
        return cells[self._width + shift : len(cells) - self._width + shift]

    def _turns(self, colour: int) -> int:
        """Among a sample of its cells."""
        here, up, left, right, down = (
            self._is_floor_at(colour + step)[::_SAMPLED] for step in (0, *self._steps)
        )
        return int(np.count_nonzero(here & (up | down) & (left | right)))

    def _open_strides(self) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """By light cell: a bit for each stride over the floor, from the top; and their count."""
        ways, degrees = np.zeros((2, self._floor_by_colour.shape[1]), np.uint8)
        inside = slice(self._width, -self._width)
        light = self._light
        for first, second in self._strides:
            is_open = self._is_floor_at(light + first) | self._is_floor_at(light + second)
            is_open &= self._is_floor_at(light)
            is_open &= self._is_floor_at(light + first + second)
            ways += ways  # numpy adds bytes much faster than it shifts them
            ways[inside] += is_open.view(np.uint8)
            degrees[inside] += is_open.view(np.uint8)
        return ways, degrees

    def _list_edges(self, ways: NDArray[np.uint8], degrees: NDArray[np.uint8]) -> None:
        """Much of its time is a wait for fresh memory, which two threads share."""
        graph = self._graph
        graph.starts[1:] = degrees[:-1]
        graph.starts.cumsum(out=graph.starts)
        shifts = np.array([sum(steps) // 2 for steps in self._strides], np.int32)
        ends_in_chunk = np.add.outer(np.arange(_CHUNK, dtype=np.int32), shifts).ravel()

        def list_chunks(firsts: range) -> None:
            for first in firsts:
                [bits] = np.unpackbits(ways[first : first + _CHUNK]).view(np.bool_).nonzero()
                ends = graph.ends[graph.starts[first] :][: len(bits)]
                ends_in_chunk.take(bits, out=ends, mode="clip")
                ends += first

        firsts = range(0, len(ways), _CHUNK)
        with ThreadPoolExecutor(1) as pool:
            first_half = pool.submit(list_chunks, firsts[: len(firsts) // 2])
            list_chunks(firsts[len(firsts) // 2 :])
            first_half.result()

    def toward(self, goals: Sequence[int] | Keys) -> Costs:
        """The steps from each cell of the floor to the nearest of these, which are on it."""
        costs = np.full(len(self._is_floor), NO_WIN)
        goals = np.asarray(goals, np.intp)
        costs[goals] = 0
        self._spread_from(goals, costs)
        keep_only(costs, self._is_floor)
        return costs

    def spread(self, costs: Costs) -> None:
        """They are prices at first. Each becomes the least of steps to a cell plus its price.

        Every step is onto the floor, but the first may come from any cell.
        """
        self._spread_from(self._lowest_around(costs), costs)

    def _lowest_around(self, prices: Costs) -> Keys:
        """Only such cells need be goals, as any other does as well by a step to a lower one."""
        is_lowest: Mask = (prices != NO_WIN) & self._is_floor
        if np.count_nonzero(is_lowest) * _CELLS_A_GOAL > len(prices):
            inside = slice(self._width, -self._width)
            for step in self._steps:
                beside = slice(self._width + step, len(prices) - self._width + step)
                is_lowest[inside] &= ~(self._is_floor[beside] & (prices[beside] < prices[inside]))
        return is_lowest.nonzero()[0]

    def _spread_from(self, goals: Keys, costs: Costs) -> None:
        known = self._search(*self._light_goals(goals, costs.take(goals).view(np.int32)))
        for colour in (1 - self._light, self._light):
            add_a_move(known)
            lowered = _by_colour(costs)[colour].copy()
            lower(lowered, known, [(colour + step) // 2 for step in self._steps])
            _by_colour(costs)[colour] = known = lowered
            keep_only(known, self._floor_by_colour[colour])

    def _light_goals(self, goals: Keys, prices: Keys) -> tuple[Keys, Keys]:
        """Their nodes and prices. The cells beside a dark goal stand in for it."""
        is_dark = goals & 1 != self._light
        cells, costs = [goals.compress(~is_dark)], [prices.compress(~is_dark)]
        goals, prices = goals.compress(is_dark), prices.compress(is_dark) + 1
        for step in self._steps:
            is_floor = self._is_floor.take(goals + step)
            cells.append(goals.compress(is_floor) + step)
            costs.append(prices.compress(is_floor))
        return np.concatenate(cells) >> 1, np.concatenate(costs)

    def _search(self, nodes: Keys, prices: Keys) -> Costs:
        """The cost from each light cell. Where all are even, or all odd, it counts in strides."""
        both = np.sort(prices.astype(np.int64) << 32 | nodes)  # several times quicker than argsort
        nodes, prices = both.astype(np.int32), (both >> 32).astype(np.int32)
        odd = int(np.count_nonzero(prices & 1))
        if 0 < odd < len(prices):
            return self._graph.distances(nodes, prices, edge_length=2).view(np.uint32)
        costs = self._graph.distances(nodes, prices >> 1).view(np.uint32)
        for part in batches(costs):
            part += part + ((part == NO_WIN) | bool(odd))
        return costs


def _by_colour(cells: NDArray[_Value]) -> NDArray[_Value]:
    """The same memory, as a row of even cells and one of odd."""
    return cells[: len(cells) // 2 * 2].reshape(-1, 2).T
