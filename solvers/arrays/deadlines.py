"""A corridor with a clock: the compiled search over its states without their times."""

import numpy as np

from solvers.arrays.compiled import UNREACHED, CompiledGraph
from solvers.arrays.key_sets import joined
from solvers.arrays.layers import batches
from solvers.arrays.packed import ClockedRules, Keys
from solvers.arrays.planes import PlaneSearch
from solvers.arrays.table import indexer
from solvers.budget import Meter


class DeadlineGraph:
    """A state that even the shortest way reaches too late is lost by every way.

    So a search cuts those states off and runs again, until the ones before the win are all in time.
    """

    def __init__(self, rules: ClockedRules, planes: PlaneSearch, meter: Meter) -> None:
        """The planes hold all that the rules reach without their clock."""
        self._rules = rules
        self._keys = keys = joined(planes.runs)
        degree = planes.degree
        self._deadlines = rules.deadlines(keys)
        self._wins = rules.is_won(keys).nonzero()[0]
        self._graph = CompiledGraph.of_degree(len(keys), degree)
        self._ends = np.full((len(keys), degree), self._graph.nowhere, np.int32)
        timeless = rules.timeless()
        index_of = indexer(keys)
        for batch, ends in zip(batches(keys), batches(self._ends), strict=True):
            meter.tick(len(keys), 0)
            in_play = (~timeless.is_over(batch)).nonzero()[0]
            for move, (rows, after, _) in enumerate(timeless.after(batch.take(in_play))):
                ends[:, move][in_play.take(rows)] = index_of(after)

    def holds(self, key: int) -> bool:
        return self._node(key) is not None

    def _node(self, key: int) -> int | None:
        timeless = key & ~self._rules.clock
        node = int(self._keys.searchsorted(self._keys.dtype.type(timeless)))
        return node if node < len(self._keys) and self._keys.item(node) == timeless else None

    def best_route(self, key: int, meter: Meter) -> Keys | None:
        """Its states in turn, from one that it holds; None if there is no win."""
        origin = np.array([self._node(key)])
        time = self._rules.time_of(key)
        ends = self._graph.ends.reshape(self._ends.shape)
        ends[:] = self._ends
        is_cut_off = np.zeros(len(self._keys), np.bool_)
        while True:
            meter.tick(len(self._keys), 0)
            distances = self._graph.distances(origin).of_all()
            wins = self._wins.compress(distances.take(self._wins) != UNREACHED)
            if not len(wins):
                return None
            win = int(wins[distances.take(wins).argmin()])
            is_before = (distances != UNREACHED) & (distances < distances[win])
            is_late = is_before & (distances + time >= self._deadlines) & ~is_cut_off
            if not is_late.any():
                break
            is_cut_off |= is_late
            ends[is_late] = self._graph.nowhere
        route = self._keys.take(self._graph.route(origin, win))
        return self._rules.at_times(route, time + np.arange(len(route)))
