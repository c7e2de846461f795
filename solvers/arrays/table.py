"""The cost to win from every state that the start leads to, by one pass back from the wins."""

from collections.abc import Callable, Generator, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.puzzle import State
from solvers.arrays.key_sets import distinct, index_among, joined, sort_in_steps
from solvers.arrays.layers import BATCH, batches
from solvers.arrays.moves_into import MovesInto, moves_into
from solvers.arrays.packed import Keys, PackedRules
from solvers.budget import Meter

NO_WIN = -1  # as the compiled search's `UNREACHED`
_BYTES_A_STATE = 32
_BYTES_A_MOVE = 8
_SPARSEST_INDEXED = 16  # possible keys for each state
_MOST_INDEXED = 1 << 23  # possible keys: 32 MB


class CostTable(NamedTuple):
    """Sorted states, each with its cost to win or `NO_WIN`."""

    keys: Keys
    costs: NDArray[np.int32]

    @classmethod
    def empty(cls, rules: PackedRules) -> "CostTable":
        return cls(np.zeros(0, rules.key_type), np.zeros(0, np.int32))

    def look_up(self, key: int) -> int | None:
        """None if the state is not among them."""
        at = index_among(key, self.keys)
        return None if at is None else self.costs.item(at)

    @property
    def bytes_held(self) -> int:
        return self.keys.nbytes + self.costs.nbytes

    def including(self, by_cost: list[Keys]) -> "CostTable":
        """With these states too, each of which costs its array's index."""
        keys = distinct(np.concatenate([self.keys, *by_cost]))  # `merged` needs thrice the memory
        costs = np.empty(len(keys), np.int32)
        for cost, some in enumerate(by_cost):
            costs[keys.searchsorted(some)] = cost
        costs[keys.searchsorted(self.keys)] = self.costs
        return CostTable(keys, costs)

    def merged(self, keys: Keys, costs: NDArray[np.int32]) -> "CostTable":
        """With these states too, in any order."""
        keys, firsts = np.unique(np.concatenate([self.keys, keys]), return_index=True)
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


def best_route(rules: PackedRules, table: CostTable, origin: int, meter: Meter) -> Keys:
    """Its states in turn. It finds a best move from every state, so it suits a very long route."""
    from solvers.arrays.compiled import trail  # scipy is slow to import

    keys, costs = table
    index_of = indexer(keys)
    onward = np.full(len(keys), len(keys), np.int32)
    for first in range(0, len(keys), BATCH):
        meter.tick(len(keys), 0)
        can_win = (costs[first : first + BATCH] > 0).nonzero()[0] + first
        for rows, after, _ in rules.after(keys.take(can_win)):
            starts, ends = can_win.take(rows), index_of(after)
            is_best = costs.take(ends) == costs.take(starts) - 1
            onward[starts.compress(is_best)] = ends.compress(is_best)
    return keys.take(trail(onward, int(keys.searchsorted(keys.dtype.type(origin)))))


def bytes_a_state(moves: float) -> float:
    """The most that making a table holds, for each state with so many moves."""
    return _BYTES_A_STATE + _BYTES_A_MOVE * moves


def tabulate(rules: PackedRules, runs: list[Keys], most_moves: int) -> Iterator[CostTable | None]:
    """Yields None now and then, so that it can be stopped, and at last the table.

    The runs share no state, and no move leads out of them.
    """
    keys = np.concatenate(runs)
    yield from sort_in_steps(keys)
    moves = yield from moves_into(rules, keys, indexer(keys), most_moves)
    wins = np.concatenate([rules.is_won(batch) for batch in batches(keys)]).nonzero()[0]
    costs = yield from _costs_by_layers(moves, wins)
    yield CostTable(keys, costs)


def indexer(keys: Keys) -> Callable[[Keys], Keys]:
    """Finds where states are among these sorted ones. If they lie close, that takes no search."""
    if keys[-1] >= min(_SPARSEST_INDEXED * len(keys), _MOST_INDEXED):
        return keys.searchsorted
    indexes = np.empty(keys[-1] + 1, np.int32)
    indexes[keys] = np.arange(len(keys), dtype=np.int32)
    return indexes.take


def _costs_by_layers(moves: MovesInto, wins: Keys) -> Generator[None, None, Keys]:
    costs = np.full(len(moves.firsts) - 1, NO_WIN, np.int32)
    costs[wins] = 0
    layer = wins
    cost = 0
    while len(layer):
        cost += 1
        found = []
        for batch in batches(layer):
            yield
            before, _ = moves.before(batch)
            found.append(distinct(before.compress(costs.take(before) == NO_WIN)))
            costs[found[-1]] = cost
        layer = joined(found)
    return costs
