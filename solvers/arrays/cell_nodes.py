"""Which node of a graph each cell of a flat board is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.arrays.packed import Keys, Mask

CHUNK = 32_768  # cells, whose moves fit the cache
_STRIP = 8  # rows


class Batch(NamedTuple):
    """Cells of one chunk, whose nodes follow each other."""

    first: int  # the chunk's first cell
    places: NDArray[np.uint16]  # in the chunk
    node: int  # the first
    ways_in: NDArray[np.uint8] | None  # of narrow cells: a bit for each move from the floor

    def write_nodes(self, by_place: NDArray[np.int32]) -> None:
        nodes = np.arange(self.node, self.node + len(self.places), dtype=np.int32)
        by_place[self.places.astype(np.intp)] = nodes


@lru_cache(2)
def _in_strips(cells: int, width: int) -> Keys:
    """A chunk's places, down each column of a few rows at a time.

    A layer lies across rows, so in reading order each of its cells would miss the cache.
    """
    rows, columns = np.divmod(np.arange(cells), width)
    return np.argsort(rows // _STRIP * width + columns, kind="stable")


class CellNodes:
    """A node for each cell of the floor. The board has a margin that no move can cross.

    A table of every cell would crowd a search, so a chunk gets one when it is first looked into.
    """

    def __init__(self, is_floor: Mask, offsets: Sequence[int], nowhere: int) -> None:
        """`nowhere` stands for each other cell."""
        self.batches: list[Batch] = []
        self.beside_walls = 0  # cells that some move can't reach from the floor
        self._cells = len(is_floor)
        self._margin = max(offsets)
        self._nowhere = nowhere
        self._count = 0
        self._chunk_batches: defaultdict[int, list[Batch]] = defaultdict(list)  # by its first cell
        self._chunk_tables: dict[int, NDArray[np.int32]] = {}
        self._add_narrow_apart(is_floor, offsets)

    def _add_narrow_apart(self, is_floor: Mask, offsets: Sequence[int]) -> None:
        """A cell is narrow if at most half of these moves, up to eight, come from the floor."""
        for first, are_floor in self._chunks(is_floor):
            ways_in, counts = np.zeros((2, len(are_floor)), np.uint8)
            for offset in reversed(offsets):
                leads_in = is_floor[first - offset :][: len(are_floor)].view(np.uint8)
                ways_in += ways_in  # numpy adds bytes much faster than it shifts them
                ways_in += leads_in
                counts += leads_in
            self.beside_walls += int(np.count_nonzero(are_floor & (counts < len(offsets))))
            counts += 1
            counts *= are_floor  # so 0 is no floor
            places = _in_strips(len(are_floor), self._margin)
            counts = counts.take(places)
            are_wide = counts > 1 + len(offsets) // 2
            narrow = places.compress((counts > 0) & ~are_wide)
            self._add_batch(first, narrow, ways_in.take(narrow))
            self._add_batch(first, places.compress(are_wide))

    def at(self, cell: int) -> int:
        place = (cell - self._margin) % CHUNK
        first = cell - place
        if first not in self._chunk_tables:
            table = np.full(CHUNK, self._nowhere, np.int32)
            for batch in self._chunk_batches[first]:
                batch.write_nodes(table)
            self._chunk_tables[first] = table
        return self._chunk_tables[first].item(place)

    def at_each(self, cells: Sequence[int]) -> Keys:
        return np.array([self.at(cell) for cell in cells], np.intp)

    def by_cell(self) -> NDArray[np.int32]:
        table = np.full(self._cells, self._nowhere, np.int32)
        for batch in self.batches:
            batch.write_nodes(table[batch.first :])
        return table

    def _chunks(self, board: Mask) -> Iterator[tuple[int, Mask]]:
        inside = board[: -self._margin]
        for first in range(self._margin, len(inside), CHUNK):
            yield first, inside[first : first + CHUNK]

    def _add_batch(
        self, first: int, places: Keys, ways_in: NDArray[np.uint8] | None = None
    ) -> None:
        batch = Batch(first, places.astype(np.uint16), self._count, ways_in)
        self.batches.append(batch)
        self._chunk_batches[first].append(batch)
        self._count += len(places)
