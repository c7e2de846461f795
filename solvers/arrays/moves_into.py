"""The moves among some states, grouped by their ends, for a pass back from the wins."""

from collections.abc import Callable, Generator
from typing import NamedTuple

import numpy as np

from solvers.arrays.key_sets import sort_in_steps
from solvers.arrays.layers import batches
from solvers.arrays.packed import Keys, PackedRules

_SOURCE_BITS = 32


class MovesInto(NamedTuple):
    """States are given by their indexes."""

    sources: Keys
    firsts: Keys  # for each state, where its share of them begins

    def before(self, states: Keys) -> tuple[Keys, Keys]:
        """The start of each move into these, in their order; and how many each has."""
        starts = self.firsts.take(states)
        counts = self.firsts.take(states + 1) - starts
        ends = counts.cumsum()
        shares = np.repeat(starts - ends + counts, counts) + np.arange(ends[-1])
        return self.sources.take(shares), counts


def moves_into(
    rules: PackedRules, keys: Keys, index_of: Callable[[Keys], Keys], most: int
) -> Generator[None, None, MovesInto]:
    """No move leads out of these states. It yields now and then, so that it can be stopped."""
    moves = np.empty(most, np.int64)  # each is the index of its end, above that of its start
    count = 0
    first = 0
    for batch in batches(keys):
        yield
        in_play = (~rules.is_over(batch)).nonzero()[0]
        starts = in_play + first
        for rows, after, _ in rules.after(batch.take(in_play)):
            share = moves[count : count + len(rows)]
            share[:] = index_of(after)
            share <<= _SOURCE_BITS
            share |= starts.take(rows)
            count += len(rows)
        first += len(batch)
    del index_of  # it may hold a large array
    yield from sort_in_steps(moves[:count])
    return (yield from _grouped(moves[:count], len(keys)))


def _grouped(moves: Keys, states: int) -> Generator[None, None, MovesInto]:
    """The starts of the sorted moves are written over them."""
    sources = moves.view(np.int32)[: len(moves)]
    firsts = np.zeros(states + 1, np.int32)
    for batch, starts in zip(batches(moves), batches(sources), strict=True):
        yield
        ends = batch >> _SOURCE_BITS
        counts = np.bincount(ends - ends[0])
        firsts[ends[0] + 1 : ends[-1] + 2] += counts
        starts[:] = batch.astype(np.int32)
    return MovesInto(sources, firsts.cumsum(out=firsts))
