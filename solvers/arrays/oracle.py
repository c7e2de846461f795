"""Answers from array searches, and from one table once every state is known to fit."""

from math import inf
from threading import Lock

import numpy as np

from puzzles.puzzle import Puzzle, State
from solvers.arrays.earliest import EarliestLayers
from solvers.arrays.explored import ExploredGraph, GraphFullError, most_nodes
from solvers.arrays.guided import GuidedLayers
from solvers.arrays.layers import Layers
from solvers.arrays.packed import HOPELESS, Keys, PackedRules
from solvers.arrays.routes import NearBestRoutes
from solvers.arrays.table import NO_WIN, CostTable, PackedPositions, best_route
from solvers.arrays.table_maker import Table, TableMaker
from solvers.budget import Budget, Meter, OutOfBudgetError
from solvers.oracle import Oracle

_LEAST_STAKE = 50_000  # states, to which the first search may grow in the hope of a table
_WORTH_BOUNDS = 30_000  # states, past which a search starts again with the rules' lower bounds
_GLANCE = 1 / 32  # of the last search's size; a dead end is often proven within it
_GRAPH_GROWTH = 2  # times the size of its first search, for which a graph must have room


class ArrayOracle(Oracle):
    """The search from the start is kept. If it runs out of states, one pass gives every cost.

    Until then, a state is answered by the routes near the best ones of the latest search; and one
    that is far from those gets a search of its own. A large search is guided by the rules' lower
    bounds, if they have any; and the searches after it build on each other, in one graph.
    """

    def __init__(self, puzzle: Puzzle, rules: PackedRules, start: State | None = None) -> None:
        super().__init__(puzzle)
        self._rules = rules
        self._from_start = self._new_search(rules.pack(start or puzzle.start))
        self._guided: GuidedLayers | None = None  # the latest, which may have been interrupted
        self._routes: NearBestRoutes | None = None  # of the latest search that met a win
        self._graph: ExploredGraph | None = None  # of the searches since those routes
        self._in_vain: Layers | None = None  # the latest search that ran out without one
        self._known = CostTable.empty(rules)
        self._proven: dict[int, int] = {}  # the costs that searches found
        self._tracing = Lock()
        self._maker = TableMaker(rules, self._from_start)
        self.searched = 0  # states, over all the searches so far

    def recall(self, state: State) -> int | None:
        key = self._rules.pack(state)
        cost = self._look_up(key)
        if cost is None:
            self.trace(Meter(Budget(seconds=inf)))
            cost = self._look_up(key)
        return None if cost == NO_WIN else cost

    def trace(self, meter: Meter) -> None:
        """The best routes are found only when needed, as often the cost is all that is asked."""
        with self._tracing:  # a route may be read on one thread while another searches
            routes = self._routes
            if routes and routes.slack < 0:
                routes.widen(meter)
                self._known = self._known.including(routes.by_cost)

    def _look_up(self, key: int) -> int | None:
        if key in self._proven:
            return self._proven[key]
        table = self.table or self._maker.deadlines
        cost = table.look_up(key) if table else None
        if cost is not None:
            return cost
        if self._rules.is_won(np.array([key], self._rules.key_type))[0]:
            return 0
        return self._known.look_up(key)

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        key = self._rules.pack(state)
        if self._look_up(key) is None:
            self.trace(meter)
        cheap = self._explore, self._glance, self._beat_deadlines
        for method in (*cheap, self._widen, self._buy_a_table, self._search_from):
            if self._is_settled(key, within):
                break
            method(key, meter, within)
        cost = self._look_up(key)
        return None if cost == NO_WIN else cost

    def _is_settled(self, key: int, within: int | None) -> bool:
        """Whether its cost is known, or is known to be above `within`."""
        if self._look_up(key) is not None:
            return True
        if self._in_vain and self._in_vain.depth_of(key) is not None:
            return True
        if within is not None and self._graph:
            return self._graph.bound(key) > within
        if within is None or not self._routes:
            return False
        return (self._routes.least_cost(key) or 0) > within

    def _beat_deadlines(self, key: int, meter: Meter, within: int | None) -> None:
        """Against a clock, in a corridor."""
        deadlines = self._maker.deadlines
        self.is_quick = not deadlines  # each state off its routes takes a search
        if deadlines and deadlines.holds(key) and deadlines.best_route(key, meter) is None:
            self._proven[key] = NO_WIN

    def _explore(self, key: int, meter: Meter, within: int | None) -> None:
        """After a guided search that left room for it, the later ones share one graph."""
        routes = self._routes
        if not self._graph and routes and routes.search is self._guided:
            has_room = _GRAPH_GROWTH * routes.search.size <= most_nodes(meter)
            self._graph = ExploredGraph(routes) if has_room and self._rules.moves_a_state else None
        if not self._graph:
            return
        try:
            self._proven |= self._graph.best_route(key, meter, within)
        except GraphFullError:
            self._graph = self._routes = None
            return
        except (KeyboardInterrupt, MemoryError):  # which may leave it half changed
            self._graph = None
            raise
        if self._graph.bound(key) >= HOPELESS:
            self._proven[key] = NO_WIN

    def _glance(self, key: int, meter: Meter, within: int | None) -> None:
        """A search so small that it may save the dearer methods."""
        if key == self._from_start.origin:
            return
        search = Layers(self._rules, key)
        most_states = self._routes.search.size * _GLANCE if self._routes else 0
        while not search.has_ended and search.size < max(most_states, 2):
            search.grow(meter)
        if search.win_depth is not None:
            routes = NearBestRoutes(search)
            routes.widen(meter)
            self._known = self._known.including(routes.by_cost)
        elif search.is_exhausted:
            self._proven[key] = NO_WIN

    def _widen(self, key: int, meter: Meter, within: int | None) -> None:
        routes = self._routes
        if not routes or routes.least_cost(key) is None:
            return
        while routes.slack < routes.search.most_slack and not self._is_settled(key, within):
            routes.widen(meter, self._held_besides(routes.search))
            self._known = self._known.including(routes.by_cost)

    def _buy_a_table(self, key: int, meter: Meter, within: int | None) -> None:
        """Rent, then buy: the table may cost a few times what it would already have saved."""
        if key != self._from_start.origin:
            self.try_for_a_table(meter, _LEAST_STAKE + 2 * self.searched)

    def _search_from(self, key: int, meter: Meter, within: int | None) -> None:
        search = self._from_start if key == self._from_start.origin else self._new_search(key)
        self._routes = None  # their memory is needed
        self._in_vain = None
        while not search.has_ended:
            if within is not None and search.least_cost > within:
                return
            if self._maker.takes_corridors(search, meter):
                self._beat_deadlines(key, meter, within)
                if self._is_settled(key, within):
                    return
            if self._needs_bounds(search):
                if not self._guided or self._guided.origin != key:
                    self._guided = GuidedLayers(self._rules, key, search.least_cost)
                search = self._guided
            else:
                search.grow(meter, self._held_besides(search))
        self.searched += search.size
        if search.win_depth is None:
            self._proven[key] = NO_WIN
            self._in_vain = search
        else:
            self._routes = NearBestRoutes(search)
            self._proven[key] = search.win_depth

    def _new_search(self, key: int) -> Layers:
        return (EarliestLayers if self._rules.clock else Layers)(self._rules, key)

    def _needs_bounds(self, search: Layers) -> bool:
        """Once one search has been large enough to gain by them, the later ones will be too."""
        if not self._rules.has_bounds or search is self._guided:
            return False
        return self._guided is not None or search.size > _WORTH_BOUNDS

    @property
    def table(self) -> Table | None:
        return self._maker.table

    def compiled_route(self, state: State, meter: Meter) -> Keys | None:
        """A best route, from a state that can win; None unless a table or a graph holds it."""
        key = self._rules.pack(state)
        deadlines = self._maker.deadlines
        if deadlines and deadlines.holds(key):
            return deadlines.best_route(key, meter)
        if isinstance(self.table, CostTable) and self.table.look_up(key) is not None:
            return best_route(self._rules, self.table, key, meter)
        return None

    @property
    def bytes_held(self) -> int:
        table = self.table or self._known
        latest = self._routes.search if self._routes else self._from_start
        searches = latest.bytes_held + self._held_besides(latest)
        return searches + table.bytes_held

    def _held_besides(self, search: Layers) -> int:
        return 0 if search is self._from_start else self._from_start.bytes_held

    def prepare(self, meter: Meter) -> None:
        self.try_for_a_table(meter, inf)

    def try_planes(self, meter: Meter) -> None:
        """For a caller that has found the board to be a corridor."""
        self._maker.try_planes(meter)

    def try_for_a_table(self, meter: Meter, most_states: float) -> bool:
        """Whether it has one now, or a corridor's graph. It stops if there seem more states."""
        self._maker.work(meter, most_states)
        self.is_quick = not self._maker.deadlines
        return bool(self.table or self._maker.deadlines)

    def positions(self, meter: Meter, most_states: int) -> PackedPositions:
        """Raises `OutOfBudgetError` if there are more than that."""
        maker = self._maker
        if self._rules.clock:  # each time makes a position of its own
            maker = TableMaker(self._rules, Layers(self._rules, self._from_start.origin))
        maker.work(meter, most_states, guesses=False)
        if not isinstance(maker.table, CostTable):
            raise OutOfBudgetError
        return PackedPositions(self._rules, maker.table)
