"""Costs for a whole board by scipy's compiled search, for where layers are too thin for numpy."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from solvers.fast.memory import make_room

_CHUNK = 8192  # cells, whose moves fit the cache


class CorridorTable:
    """A walker on a flat board with a margin, with an allowance that cells and moves may spend.

    The graph has a node for each open cell and allowance left, and runs back from the goals.
    Node 0 of each allowance is nowhere. That is O(cells × allowance).
    """

    def __init__(
        self, is_open: bytes, prices: Mapping[int, int], tolls: bytes = b"", allowance: int = 0
    ) -> None:
        """`prices` has each move's offset, and `tolls` what entering each cell spends."""
        self._cells = np.frombuffer(is_open, np.bool_).nonzero()[0]
        self._prices = prices
        self._tolls = np.frombuffer(tolls, np.uint8)
        self._planes = 1 + allowance
        self._plane = 1 + len(self._cells)
        self._numbers = np.zeros(len(is_open), np.int32)
        self._numbers[self._cells] = np.arange(1, self._plane, dtype=np.int32)
        self._turns = np.zeros(0, np.int32)  # when each node was visited, or 0 for never

    def cost(self, cell: int, left: int = 0) -> int | None:
        number = self._numbers[cell]
        turn = self._turns[left * self._plane + number]
        if not (number and turn):
            return None
        links = self._turns[-self._plane :]
        return int(links.searchsorted(turn))

    def fill(self, goals: Sequence[int]) -> Iterator[None]:
        """It yields now and then, so that it can be stopped.

        scipy gives only the order of its visits. So a chain of nodes hangs from the source, after
        the goals: one link of it is visited at the end of each layer, and the links count the cost.
        """
        nodes = self._planes * self._plane
        moves = len(self._prices)
        make_room(nodes * (4 * moves + 32))
        firsts = np.add.outer(np.arange(0, nodes, self._plane), self._numbers[goals]).ravel()
        source = nodes
        links = self._plane  # no best route enters a cell twice
        size = source + 1 + links
        chain = nodes * moves + len(firsts)  # where its moves begin
        ends = np.empty(chain + links, np.int32)
        yield from self._list_moves(ends[: nodes * moves].reshape(self._planes, -1, moves))
        ends[nodes * moves : chain] = firsts
        ends[chain:] = np.arange(source + 1, size, dtype=np.int32)
        starts = np.arange(size + 1, dtype=np.int32)
        starts[: source + 1] *= moves
        starts[source + 1 :] += chain - source
        starts[-1] = len(ends)
        graph = csr_array((np.broadcast_to(1.0, len(ends)), ends, starts), shape=(size, size))
        order = breadth_first_order(graph, source, return_predecessors=False)
        turns = starts[:size]  # which is no longer needed, and takes long to allocate
        turns[:] = 0
        for first in range(0, len(order), _CHUNK * moves):
            visits = order[first : first + _CHUNK * moves].astype(np.intp)
            turns[visits] = np.arange(first, first + len(visits), dtype=np.int32)
        self._turns = turns

    def _list_moves(self, ends: NDArray[np.int32]) -> Iterator[None]:
        """For each allowance, node and move, the node from which that move leads to it."""
        source = self._planes * self._plane  # it stands for any node with too much left
        ends[:, 0] = 0
        for first in range(0, len(self._cells), _CHUNK):
            yield
            cells = self._cells[first : first + _CHUNK]
            share = ends[:, 1 + first : 1 + first + _CHUNK]
            if self._planes == 1:
                for move, offset in enumerate(self._prices):
                    share[0, :, move] = self._numbers.take(cells - offset)
                continue
            tolls = self._tolls.take(cells).astype(np.int32) * self._plane
            for move, (offset, price) in enumerate(self._prices.items()):
                before = self._numbers.take(cells - offset) + tolls
                for left in range(self._planes):
                    share[left, :, move] = before + (left + price) * self._plane
            np.minimum(share, source, out=share)
