"""A corridor with a clock: the compiled search over its states without their times."""

import numpy as np

from solvers.arrays.compiled import UNREACHED
from solvers.arrays.packed import ClockedRules, Keys
from solvers.arrays.planes import StateGraph
from solvers.budget import Meter


class DeadlineGraph:
    """A state that even the shortest way reaches too late is lost by every way.

    So a search cuts those states off and runs again, until the ones before the win are all in time.
    """

    def __init__(self, rules: ClockedRules, graph: StateGraph) -> None:
        """The graph holds all that the rules reach without their clock."""
        self._rules = rules
        self._keys, self._graph, self._wins = graph
        self._deadlines = rules.deadlines(self._keys)
        self._ends = self._graph.ends.reshape(len(self._keys), -1).copy()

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
            distances = self._graph.distances(origin)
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
