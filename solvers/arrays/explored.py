"""The part of a puzzle's graph that its searches have met, on which each later one builds.

A state's moves are made once and kept. Each search also raises the bounds of the states that it
visits, and ends at any state whose cost an earlier one has proven.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.arrays.key_sets import Numbering, distinct
from solvers.arrays.layers import batches
from solvers.arrays.packed import HOPELESS, Keys
from solvers.arrays.routes import NearBestRoutes
from solvers.budget import BYTES_A_STATE, Meter

_BYTES_A_NODE = 64  # at the most, while its arrays grow
_SHARE = 1 / 4  # of the budget; the rest may be making a table
_UNEXPANDED = -1
_Nodes = NDArray[np.int32]


class GraphFullError(Exception):
    """A search needs more states than the graph may hold."""


def most_nodes(meter: Meter) -> float:
    return _SHARE * meter.budget.states * BYTES_A_STATE / _BYTES_A_NODE


class ExploredGraph:
    """For rules with bounds, in which every state in play has each of a few moves."""

    def __init__(self, routes: NearBestRoutes) -> None:
        """It begins with what these routes, which have been traced, and their search prove."""
        self._rules = rules = routes.search.rules
        self._numbering = Numbering()
        # By node. Past the last, each array has room to grow.
        self._keys = np.zeros(0, rules.key_type)
        self._onward = np.zeros((0, rules.moves_a_state), np.int32)
        self._bounds = np.zeros(0, np.int32)  # never above the cost to win
        self._is_proven = np.zeros(0, np.bool_)  # whether the bound is that cost
        self._visited_in = np.zeros(0, np.int32)  # the number of the latest round
        self._round = 0
        for depth, layer in enumerate(routes.search.layers):
            nodes = self._nodes(layer)
            nodes = nodes.compress(~self._is_proven.take(nodes))
            self._bounds[nodes] = self._bounds.take(nodes).clip(routes.least_cost_at(depth))
        for cost, keys in enumerate(routes.by_cost):
            nodes = self._nodes(keys)
            self._bounds[nodes] = cost
            self._is_proven[nodes] = True

    @property
    def size(self) -> int:
        return self._numbering.size

    def bound(self, key: int) -> int:
        """No win is nearer. It may be `HOPELESS`."""
        node = self._node(key)  # first, as it may replace the array
        return int(self._bounds[node])

    def best_route(self, key: int, meter: Meter, within: int | None) -> dict[int, int]:
        """Each state's cost, as far as a win or the first routes.

        It is empty once `bound` is hopeless or above `within`.
        """
        origin = self._node(key)
        most = HOPELESS - 1 if within is None else within
        rise = 1
        visited = 0
        while not self._is_proven[origin] and self._bounds[origin] <= most:
            limit = min(int(self._bounds[origin]) + rise - 1, most)
            visited, visited_before = self._search(origin, limit, meter), visited
            if visited < 2 * visited_before:
                rise *= 2
        return self._descent(origin) if self._is_proven[origin] else {}

    def _search(self, origin: int, limit: int, meter: Meter) -> int:
        """One round, among the states that may lie on a route within the limit; gives how many."""
        self._round += 1
        least = limit + 1  # that a win is proven to cost, when the round is over
        layers = []
        layer = np.array([origin], np.int32)
        while len(layer) and least > self._bounds[origin]:
            meter.tick(self.size, 0)
            self._visited_in[layer] = self._round
            self._expand(layer, meter)
            layers.append(layer)
            reached = self._onward.take(layer, axis=0).ravel()
            totals = self._bounds.take(reached) + len(layers)
            least = int(totals.min(initial=least, where=self._is_proven.take(reached)))
            reached = reached.compress(totals < least)
            layer = distinct(reached.compress(self._visited_in.take(reached) != self._round))
        self._learn(layers, least)
        return sum(map(len, layers))

    def _learn(self, layers: list[_Nodes], least: int) -> None:
        """Back over a round's layers, each state takes what is known of the ones after it."""
        may_win = False
        for depth, layer in reversed(list(enumerate(layers))):
            onward = self._onward.take(layer, axis=0).T.astype(np.intp, order="C")
            after = self._bounds.take(onward)
            bounds = np.maximum(after.min(axis=0) + 1, self._bounds.take(layer))
            bounds = bounds.clip(least - depth, HOPELESS)
            self._bounds[layer] = bounds
            leads_to_a_win = self._is_proven.take(onward) & (after == bounds - 1)
            self._is_proven[layer] = leads_to_a_win.any(axis=0)
            if not may_win:
                is_outside = self._visited_in.take(onward) != self._round
                may_win = bool((is_outside & (after < HOPELESS)).any())
        if not may_win:
            self._bounds[np.concatenate(layers)] = HOPELESS

    def _descent(self, node: int) -> dict[int, int]:
        costs = {self._keys.item(node): self._bounds.item(node)}
        while self._onward[node, 0] != _UNEXPANDED:
            cost = self._bounds.item(node) - 1
            onward = self._onward[node].tolist()
            node = next(n for n in onward if self._is_proven[n] and self._bounds[n] == cost)
            costs[self._keys.item(node)] = cost
        return costs

    def _expand(self, nodes: _Nodes, meter: Meter) -> None:
        for batch in batches(nodes.compress(self._onward[nodes, 0] == _UNEXPANDED)):
            meter.tick(self.size, 0)
            if self.size > most_nodes(meter):
                raise GraphFullError
            after = [moved.keys for moved in self._rules.after(self._keys.take(batch))]
            self._onward[batch] = self._nodes(np.concatenate(after)).reshape(len(after), -1).T

    def _node(self, key: int) -> int:
        return int(self._nodes(np.array([key], self._keys.dtype))[0])

    def _nodes(self, keys: Keys) -> _Nodes:
        """It adds those that are new."""
        first = self.size
        nodes, new = self._numbering.number(keys)
        if self.size > len(self._keys):
            self._make_room(2 * self.size)
        if len(new):
            added = slice(first, self.size)
            is_won = self._rules.is_won(new)
            is_lost = self._rules.is_over(new) & ~is_won
            self._keys[added] = new
            self._onward[added] = _UNEXPANDED
            self._bounds[added] = np.where(is_lost, HOPELESS, self._rules.least_costs(new))
            self._is_proven[added] = is_won
        return nodes

    def _make_room(self, nodes: int) -> None:
        def grown(old: Keys) -> Keys:
            new = np.zeros((nodes, *old.shape[1:]), old.dtype)
            new[: len(old)] = old
            return new

        self._keys = grown(self._keys)
        self._onward = grown(self._onward)
        self._bounds = grown(self._bounds)
        self._is_proven = grown(self._is_proven)
        self._visited_in = grown(self._visited_in)
