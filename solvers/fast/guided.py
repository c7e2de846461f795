"""A* over a smaller graph than the rules', for where a table would not fit or pay."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from solvers.budget import Meter

NEVER = 1 << 62  # the cost of what can't be done
Ways = Iterable[tuple[int, int]]  # each a cost, and the node that it leads to


class GuidedSearch:
    """Nodes are numbers. `bound` must never overestimate, nor fall by more than a move's cost.

    `expand` gives the cost of the best win that passes no other node, and the ways onward.
    """

    def __init__(
        self, expand: Callable[[int], tuple[int, Ways]], bound: Callable[[int], int]
    ) -> None:
        self._expand = expand
        self._bound = bound
        self.known: dict[int, int] = {}
        self.visits = 0

    def cheapest(
        self, direct: int, ways: Ways, meter: Meter, within: int | None, most_visits: int = NEVER
    ) -> int | None:
        """The least cost, by a direct win or one of `ways`; None if the visits run out."""
        ceiling = NEVER if within is None else within + 1
        best = direct
        last = None
        reached: dict[int, tuple[int, int | None]] = {}
        queue: list[tuple[int, int, int]] = []

        def offer(spent: int, parent: int | None, onward: Ways) -> None:
            for cost, node in onward:
                if spent + cost < reached.get(node, (NEVER,))[0]:
                    reached[node] = (spent + cost, parent)
                    # Deepest first among equals, which heads straight for a win.
                    heappush(queue, (spent + cost + self._bound(node), -spent - cost, node))

        offer(0, None, ways)
        while queue and queue[0][0] < min(best, ceiling):
            _, negated, node = heappop(queue)
            if -negated > reached[node][0]:
                continue
            if self.visits >= most_visits:
                return None
            if self.visits % 64 == 0:
                meter.check(len(reached) + len(queue) // 2)
            self.visits += 1
            finish, onward = (self.known[node], ()) if node in self.known else self._expand(node)
            if finish - negated < best:
                best = finish - negated
                last = node
            offer(-negated, node, onward)
        if best < ceiling:
            while last is not None:
                self.known[last], last = best - reached[last][0], reached[last][1]
            return best
        if within is None:
            self.known.update(dict.fromkeys(reached, NEVER))
        return NEVER
