"""Exact costs along a search's best routes and those nearly as good, by passes back over it."""

from solvers.arrays.key_sets import are_among, joined
from solvers.arrays.layers import Layers
from solvers.arrays.packed import Keys
from solvers.budget import Meter


class NearBestRoutes:
    """It holds every state of a route from the origin that costs at most `slack` over the best."""

    def __init__(self, search: Layers) -> None:
        """The search has met a win. No route is held until the first `widen`."""
        assert search.win_depth is not None
        self.search = search
        self._best = search.win_depth
        self.slack = -1
        self.by_cost: list[Keys] = []  # the states, each array at the index of their cost to win

    def widen(self, meter: Meter, held_elsewhere: int = 0) -> None:
        """Adds the routes that cost one more: at each depth, the states that lead on to one."""
        search = self.search
        slack = self.slack + 1
        total = self._best + slack
        search.cover(total, meter, held_elsewhere)
        by_cost = [search.layers[0][:0]]  # the rules know the wins
        for cost in range(1, total + 1):
            found = search.leading_to(total - cost, by_cost[-1] if cost > 1 else None, meter)
            for cheaper in by_cost[max(cost - slack, 0) :]:
                found = found.compress(~are_among(found, cheaper))
            by_cost.append(joined([found, *self.by_cost[cost : cost + 1]]))
        self.by_cost = by_cost
        self.slack = slack

    def least_cost(self, key: int) -> int | None:
        """A bound for a state that it does not hold; None if the search has not met that state."""
        depth = self.search.depth_of(key)
        return None if depth is None else self.least_cost_at(depth)

    def least_cost_at(self, depth: int) -> int:
        """The same, for any such state in this layer."""
        return self._best + self.slack + 1 - depth
