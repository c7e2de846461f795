"""Passes over a flat board with a margin, which holds a cost for each cell."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solvers.arrays.layers import batches
from solvers.arrays.packed import Mask

Costs = NDArray[np.uint32]  # by cell
NO_WIN = np.uint32(2**32 - 1)  # the compiled search's `UNREACHED`, without a sign


def keep_only(costs: Costs, is_kept: Mask) -> None:
    """`NO_WIN` for the other cells. It is several times quicker than assigning by a mask."""
    for part, kept in zip(batches(costs), batches(is_kept), strict=True):
        part |= np.subtract(kept, 1, dtype=np.uint32)


def add_a_move(costs: Costs) -> None:
    for part in batches(costs):
        part += part != NO_WIN


def lower(costs: Costs, others: Costs, offsets: Sequence[int]) -> None:
    """Each cell's, to the least of those that a move leads to."""
    margin = max(map(abs, offsets))
    inside = costs[margin:-margin]
    for offset in offsets:
        np.minimum(inside, others[margin + offset :][: len(inside)], out=inside)
