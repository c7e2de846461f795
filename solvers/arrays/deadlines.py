"""A corridor with a clock: the compiled search over its states without their times."""

import numpy as np

from solvers.arrays.compiled import UNREACHED, CompiledGraph
from solvers.arrays.key_sets import index_among
from solvers.arrays.packed import HOPELESS, ClockedRules, Keys
from solvers.arrays.planes import StateGraph
from solvers.arrays.table import CostTable
from solvers.budget import Meter


class DeadlineGraph:
    """A shortest route that is everywhere in time is a best one, from any of its states.

    A state that even the shortest way reaches too late is lost by every way. So if the route is
    late, the search cuts those states off and runs again, for a detour.
    """

    def __init__(self, rules: ClockedRules, graph: StateGraph) -> None:
        """The graph holds all that the rules reach without their clock."""
        self._rules = rules
        self._keys, self._moves, self._is_won = graph
        # By node: the length of a shortest route, and the time from which those known are late.
        self._lengths = np.zeros(len(self._keys), np.int32)
        self._late_from = np.zeros(len(self._keys), np.int32)
        self._detours = CostTable.empty(rules)

    def look_up(self, key: int) -> int | None:
        """The cost to win, if a route that it has found gives it."""
        node = self._node(key)
        if node is not None and self._rules.time_of(key) < self._late_from.item(node):
            return self._lengths.item(node)
        return self._detours.look_up(key)

    def holds(self, key: int) -> bool:
        return self._node(key) is not None

    def _node(self, key: int) -> int | None:
        return index_among(key & ~self._rules.clock, self._keys)

    def best_route(self, key: int, meter: Meter) -> Keys | None:
        """Its states in turn, from one that it holds; None if there is no win. It is remembered."""
        origin = np.array([self._node(key)])
        time = self._rules.time_of(key)
        moves = self._moves
        while True:
            meter.tick(len(self._keys), 0)
            nodes = moves.route(origin, self._is_won)
            if nodes is None:
                return None
            late_from = self._lateness(nodes)
            if time < late_from[0]:
                break
            meter.tick(len(self._keys), 0)
            moves = self._without_the_late(moves, origin, time)
        spent = np.arange(len(nodes), dtype=np.int32)
        route = self._rules.at_times(self._keys.take(nodes), time + spent)
        if moves is self._moves:
            self._lengths[nodes] = spent[::-1]
            self._late_from[nodes] = np.maximum(self._late_from.take(nodes), late_from)
        else:
            self._detours = self._detours.merged(route, spent[::-1])
        return route

    def _lateness(self, route: Keys) -> Keys:
        """For each of its nodes, the time from which the rest of the route would be late."""
        spent = np.arange(len(route), dtype=np.int32)
        deadlines = self._rules.deadlines(self._keys.take(route))
        deadlines[-1] = HOPELESS  # a win is never late
        late_from: Keys = np.minimum.accumulate((deadlines - spent)[::-1])[::-1] + spent
        return late_from

    def _without_the_late(self, moves: CompiledGraph, origin: Keys, time: int) -> CompiledGraph:
        distances = moves.distances(origin)
        is_late = (distances != UNREACHED) & (distances + time >= self._rules.deadlines(self._keys))
        ends = moves.ends.reshape(len(self._keys), -1)
        cut = CompiledGraph.of_degree(*ends.shape)
        cut.ends[:] = moves.ends
        cut.ends.reshape(ends.shape)[is_late] = cut.nowhere
        return cut
