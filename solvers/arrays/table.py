"""The cost to win from every state of an exhausted search, by one pass back from the wins."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.puzzle import State
from solvers.arrays.key_sets import distinct, joined
from solvers.arrays.layers import BATCH, Layers, batches
from solvers.arrays.packed import Keys, PackedRules
from solvers.budget import Meter

NO_WIN = -1
_SOURCE_BITS = 32


class CostTable(NamedTuple):
    """Sorted states, each with its cost to win or `NO_WIN`."""

    keys: Keys
    costs: NDArray[np.int32]

    def look_up(self, key: int) -> int | None:
        """None if the state is not among them."""
        at = int(self.keys.searchsorted(self.keys.dtype.type(key)))
        if at < len(self.keys) and self.keys[at] == key:
            return int(self.costs[at])
        return None

    def including(self, by_cost: list[Keys]) -> "CostTable":
        """With these states too, each of which costs its array's index."""
        costs = np.repeat(np.arange(len(by_cost), dtype=np.int32), [len(each) for each in by_cost])
        keys, firsts = np.unique(np.concatenate([self.keys, *by_cost]), return_index=True)
        return CostTable(keys, np.concatenate([self.costs, costs])[firsts])


class PackedPositions:
    """A whole table, as `solvers.analysis.positions.Positions`."""

    def __init__(self, rules: PackedRules, table: CostTable) -> None:
        self._rules = rules
        self._table = table
        self.size = len(table.keys)

    @cached_property
    def dead_ends(self) -> int:
        count = 0
        for batch in batches(self._table.keys[self._table.costs == NO_WIN]):
            playing = batch[~self._rules.is_over(batch)]
            can_move = np.full(len(playing), not self._rules.stuck_is_lost)
            if self._rules.stuck_is_lost:
                for rows, after, _ in self._rules.after(playing):
                    can_move[rows[after != playing[rows]]] = True
            count += int(can_move.sum())
        return count

    def cost_to_win(self, state: State) -> int | None:
        cost = self._table.look_up(self._rules.pack(state))
        return None if cost == NO_WIN else cost

    def farthest_first(self) -> Iterator[State]:
        keys, costs = self._table
        for cost in range(costs.max(), 0, -1):
            yield from map(self._rules.unpack, keys[costs == cost].tolist())


def tabulate(rules: PackedRules, search: Layers, meter: Meter) -> CostTable:
    keys = joined(search.layers)
    sources, firsts = _moves_into(rules, keys, meter)
    costs = np.full(len(keys), NO_WIN, np.int32)
    layer = np.concatenate([rules.is_won(batch) for batch in batches(keys)]).nonzero()[0]
    cost = 0
    while len(layer):
        meter.tick(len(keys), 0)
        costs[layer] = cost
        starts = firsts[layer]
        counts = firsts[layer + 1] - starts
        ends = counts.cumsum()
        before = sources[np.repeat(starts - ends + counts, counts) + np.arange(ends[-1])]
        layer = distinct(before[costs[before] == NO_WIN])
        cost += 1
    return CostTable(keys, costs)


def _moves_into(rules: PackedRules, keys: Keys, meter: Meter) -> tuple[Keys, Keys]:
    """The indexes of the states that lead to each state, and where each state's share starts."""
    moves = []  # each as the index of its end, above that of its start
    for number, batch in enumerate(batches(keys)):
        meter.tick(len(keys), 0)
        in_play = (~rules.is_over(batch)).nonzero()[0]
        playing = batch[in_play]
        for rows, after, _ in rules.after(playing):
            ends = keys.searchsorted(after).astype(np.int64)
            moves.append(ends << _SOURCE_BITS | (in_play[rows] + number * BATCH))
    ordered = np.concatenate([np.zeros(0, np.int64), *moves])
    moves.clear()
    ordered.sort()
    firsts = ordered.searchsorted(np.arange(len(keys) + 1, dtype=np.int64) << _SOURCE_BITS)
    return ordered.astype(np.int32), firsts
