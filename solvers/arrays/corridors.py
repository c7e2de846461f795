"""Distances over a whole board of plain ground, by the compiled search."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

import numpy as np

from solvers.arrays.compiled import UNREACHED, CompiledGraph
from solvers.arrays.packed import Keys, Mask
from solvers.budget import Meter
from solvers.memory import make_room

_CHUNK = 16_384  # cells, whose moves fit the cache


class Corridors:
    """A walker on a flat board with a margin, with an allowance that walls and moves may spend.

    The graph runs back from the goals. It has a plane of nodes for each allowance left: the floor,
    and then the walls, which the last plane lacks. That is O(cells × allowance).
    """

    def __init__(
        self,
        is_floor: bytes | bytearray,
        prices: Mapping[int, int],
        allowance: int = 0,
        is_wall: bytes | bytearray = b"",
    ) -> None:
        """`prices` has each move's offset. `is_wall` has the cells that it spends one to enter."""
        self._is_floor = np.frombuffer(is_floor, np.bool_)
        self._is_wall = np.frombuffer(is_wall, np.bool_)
        self._prices = prices
        self._margin = max(prices)
        self._allowance = allowance
        self._floor = int(np.count_nonzero(self._is_floor))
        self._plane = self._floor + int(np.count_nonzero(self._is_wall))
        nodes = allowance * self._plane + self._floor
        make_room(nodes * (4 * len(prices) + 32))
        self._graph = CompiledGraph.of_degree(nodes, len(prices))
        self._numbers = np.full(len(is_floor), self._graph.nowhere, np.int32)

    def _chunks(self) -> Iterator[tuple[int, Mask, slice]]:
        """A few cells at a time: the first, which of them are nodes, and those nodes."""
        count = 0
        for is_node in (self._is_floor, self._is_wall):
            for first in range(self._margin, len(is_node), _CHUNK):
                are_nodes = is_node[first : first + _CHUNK]
                nodes = slice(count, count + int(np.count_nonzero(are_nodes)))
                yield first, are_nodes, nodes
                count = nodes.stop

    def list_moves(self) -> Iterator[None]:
        """It comes before any search, and yields now and then so that it can be stopped."""
        for first, are_nodes, nodes in self._chunks():
            numbers = np.arange(nodes.start, nodes.stop, dtype=np.int32)
            self._numbers[first : first + _CHUNK][are_nodes] = numbers
        # For each node and move, the node from which that move leads to it.
        ends = self._graph.ends.reshape(-1, len(self._prices))
        # The same in cells, for a chunk that begins a margin into the board.
        origins = np.subtract.outer(np.arange(_CHUNK) + self._margin, list(self._prices))
        for first, are_nodes, nodes in self._chunks():
            yield
            toll = int(nodes.start >= self._floor)
            lowest = ends[nodes]  # with no allowance left
            around = self._numbers[first - self._margin :]
            around.take(origins.compress(are_nodes, axis=0), out=lowest, mode="clip")
            if toll:
                lowest += self._plane
            for move, price in enumerate(self._prices.values()):
                if price:
                    lowest[:, move] += price * self._plane
            for left in reversed(range(self._allowance + 1 - toll)):
                share = ends[left * self._plane + nodes.start :][: len(lowest)]
                if left:
                    np.add(lowest, left * self._plane, out=share)
                if self._allowance:
                    np.minimum(share, self._graph.nowhere, out=share)

    def listed(self, meter: Meter) -> Self:
        """With its moves listed in one go."""
        for _ in self.list_moves():
            meter.tick(0, 0)
        return self

    def toward(self, goals: Sequence[int] | Keys) -> "CorridorCosts":
        """The goals are cells of the floor, and differ."""
        firsts = np.arange(self._allowance + 1) * self._plane
        sources = np.add.outer(firsts, self._numbers[goals]).ravel()
        return CorridorCosts(self._graph.distances(sources), self._numbers, self._plane)


class CorridorCosts:
    """The fewest moves from each cell to a goal."""

    def __init__(self, distances: Keys, numbers: Keys, plane: int) -> None:
        self._distances = distances
        self._numbers = numbers
        self._plane = plane

    def costs(self, cells: Keys) -> Keys:
        """From these cells of the floor, with no allowance. Each may be `UNREACHED`."""
        return self._distances.take(self._numbers.take(cells))

    def by_cell(self) -> Keys:
        """The same for every cell, on a board whose walls can't be entered."""
        return np.append(self._distances, np.int32(UNREACHED))[self._numbers]

    def cost(self, cell: int, left: int = 0) -> int | None:
        number = self._numbers.item(cell)
        if number >= self._plane:
            return None
        cost: int = self._distances.item(left * self._plane + number)
        return None if cost == UNREACHED else cost
