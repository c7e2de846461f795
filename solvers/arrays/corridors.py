"""A leaper's distances over a whole board, by the compiled search."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from solvers.arrays.cell_nodes import CHUNK, Batch, CellNodes
from solvers.arrays.compiled import UNREACHED, CompiledGraph
from solvers.arrays.packed import Keys
from solvers.memory import make_room


class Corridors:
    """A flat board with a margin. The graph runs back from the goals.

    A node has an edge for each move. But a narrow cell gets half as many, and most cells of a
    corridor are narrow.
    """

    def __init__(self, is_floor: bytearray, offsets: Sequence[int]) -> None:
        floor = np.frombuffer(is_floor, np.bool_)
        self._origins = _Origins(offsets)
        nodes = int(np.count_nonzero(floor))
        make_room(nodes * (4 * len(offsets) + 32))
        self._nodes = CellNodes(floor, offsets, nowhere=nodes)
        edges = sum(map(self._origins.count, self._nodes.batches))
        self._graph = CompiledGraph(nodes, edges)
        self._graph.likely_depth = self._nodes.beside_walls  # a layer mostly ends at a wall

    def list_moves(self) -> None:
        """It comes before any search.

        Much of its time is a wait for fresh memory. Two threads share that, if their pages differ.
        """
        by_cell = self._nodes.by_cell()
        batches = self._nodes.batches
        edges = [0, *accumulate(map(self._origins.count, batches))]

        def list_part(part: range) -> None:
            for at in part:
                around = by_cell[batches[at].first - self._origins.margin :]
                self._list_batch(batches[at], edges[at], around)

        half = len(batches) // 2
        with ThreadPoolExecutor(1) as pool:
            first_half = pool.submit(list_part, range(half))
            list_part(range(half, len(batches)))
            first_half.result()

    def _list_batch(self, batch: Batch, edge: int, around: NDArray[np.int32]) -> None:
        """Its edges begin at `edge`."""
        origins = self._origins.of(batch)
        count, degree = origins.shape
        around.take(origins.ravel(), out=self._graph.ends[edge:][: origins.size], mode="clip")
        starts = np.arange(edge, edge + origins.size, degree, dtype=np.int32)
        self._graph.starts[batch.node :][:count] = starts

    def toward(self, goals: Sequence[int]) -> "CorridorCosts":
        """The goals are cells of the floor, and differ."""
        return CorridorCosts(self._graph.distances(self._nodes.at_each(goals)), self._nodes)


class _Origins:
    """The cells from which moves lead to a batch's, counted from a margin before its chunk."""

    def __init__(self, offsets: Sequence[int]) -> None:
        self.margin = max(offsets)
        self._offsets = offsets
        self._half = len(offsets) // 2
        self._cells = np.arange(CHUNK, dtype=np.int32) + self.margin  # by place

    def count(self, batch: Batch) -> int:
        return len(batch.places) * (len(self._offsets) if batch.ways_in is None else self._half)

    def of(self, batch: Batch) -> NDArray[np.int32]:
        """A row for each cell. A narrow one fills what is left of its row with itself."""
        if batch.ways_in is None:
            return self._whole_rows.take(batch.places, axis=0)
        origins = self._half_rows.take(batch.places, axis=0)
        origins -= self._narrow_offsets.take(batch.ways_in, axis=0)
        return origins

    @cached_property
    def _whole_rows(self) -> NDArray[np.int32]:
        return np.subtract.outer(self._cells, np.array(self._offsets, np.int32))

    @cached_property
    def _half_rows(self) -> NDArray[np.int32]:
        """Each cell fills its own, as numpy is slow to broadcast along short rows."""
        return self._cells.repeat(self._half).reshape(-1, self._half)

    @cached_property
    def _narrow_offsets(self) -> NDArray[np.int32]:
        """For each value of `ways_in`."""
        table = np.zeros((1 << len(self._offsets), self._half), np.int32)
        for ways_in, row in enumerate(table):
            if ways_in.bit_count() <= self._half:
                offsets = [offset for bit, offset in enumerate(self._offsets) if ways_in >> bit & 1]
                row[: len(offsets)] = offsets
        return table


class CorridorCosts:
    """The fewest moves from each cell to a goal."""

    def __init__(self, distances: Keys, nodes: CellNodes) -> None:
        self._distances = distances
        self._nodes = nodes

    def cost(self, cell: int) -> int | None:
        node = self._nodes.at(cell)
        if node >= len(self._distances):
            return None
        cost: int = self._distances.item(node)
        return None if cost == UNREACHED else cost
