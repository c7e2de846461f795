"""Breadth-first layers of jumps, in numpy."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray


def spread_jumps(
    cells: Sequence[int], offsets: Sequence[int], unreached: bytearray, table: memoryview
) -> Iterator[NDArray[np.intp]]:
    """Fill in and yield each layer after `cells`.

    One offset never takes two cells to the same landing, so doing them in turn needs no sort.
    """
    fresh = np.frombuffer(unreached, np.bool_)
    costs = np.frombuffer(table, np.intc)
    layer = np.array(cells, np.intp)
    stored = table[cells[0]]
    while True:
        found = []
        for offset in offsets:
            landings = layer + offset
            landings = landings.take(fresh.take(landings).nonzero()[0])
            fresh[landings] = False
            found.append(landings)
        layer = np.concatenate(found)
        stored = stored + 1
        costs[layer] = stored
        yield layer
