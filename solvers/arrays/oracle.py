"""Answers from array searches, and from one table once every state is known to fit."""

import numpy as np

from puzzles.puzzle import Puzzle, State
from solvers.arrays.layers import Layers, batches
from solvers.arrays.packed import PackedRules
from solvers.arrays.table import NO_WIN, CostTable, tabulate
from solvers.budget import BYTES_A_STATE, Meter, OutOfBudgetError
from solvers.oracle import Census, Oracle

_BYTES_A_TABLE_STATE = 160  # while the table is being made, with eight moves a state
_LEAST_STAKE = 1_000_000  # states, to which the first search may grow in the hope of a table


class ArrayOracle(Oracle):
    """The search from the start is kept, and goes on whenever another state is asked about.

    If it runs out of states, one pass gives every cost. Until then, a state gets a search of its
    own, which leaves the costs of all the states on its best routes.
    """

    def __init__(self, puzzle: Puzzle, rules: PackedRules) -> None:
        super().__init__(puzzle)
        self._rules = rules
        self._start = rules.pack(puzzle.start)
        self._from_start = Layers(rules, self._start)
        self._latest: Layers | None = None  # the last search from another state that ended
        self._known = CostTable(np.zeros(0, rules.key_type), np.zeros(0, np.int32))
        self._hopeless: set[int] = set()
        self._traced: set[int] = set()  # the origins whose best routes are known
        self._table: CostTable | None = None  # of all that the start leads to
        self._searched = 0  # states, over all the searches so far

    def recall(self, state: State) -> int | None:
        cost = self._look_up(self._rules.pack(state))
        return None if cost == NO_WIN else cost

    def _look_up(self, key: int) -> int | None:
        if key in self._hopeless:
            return NO_WIN
        cost = self._table.look_up(key) if self._table else None
        return self._known.look_up(key) if cost is None else cost

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        key = self._rules.pack(state)
        if key == self._start and self._look_up(key) is None:
            self._search(self._from_start, meter, within)
        elif not self._is_settled(key, within):
            # Rent, then buy: the table may cost about as much as it would already have saved.
            self._try_for_a_table(meter, _LEAST_STAKE + self._searched)
            if not self._is_settled(key, within):
                self._search_from(key, meter, within)
        return self.recall(state)

    def _is_settled(self, key: int, within: int | None) -> bool:
        """Whether its cost is known, or is known to be above `within`."""
        if self._look_up(key) is not None:
            return True
        for search in (self._from_start, self._latest):
            if search and search.is_exhausted and search.win_depth is None:
                if search.is_within(key, len(search.layers)):
                    return True
            elif search and within is not None and search.origin in self._traced:
                # With so cheap a win, it would have been on one of that search's best routes.
                assert search.win_depth is not None
                if search.is_within(key, search.win_depth - within):
                    return True
        return False

    def _search_from(self, key: int, meter: Meter, within: int | None) -> None:
        self._latest = None
        search = Layers(self._rules, key)
        self._search(search, meter, within)
        self._searched += search.size
        self._latest = search

    def _search(self, search: Layers, meter: Meter, within: int | None) -> None:
        origin = search.origin
        others = 0 if search is self._from_start else self._from_start.bytes_held
        while search.win_depth is None and not search.is_exhausted:
            if within is not None and len(search.layers) > within:
                return
            search.grow(meter, others)
        if search.win_depth is None:
            self._hopeless.add(origin)
        else:
            self._known = self._known.joined(search.best_routes(meter))
            self._traced.add(origin)
        if search is self._from_start:
            self._searched += search.size

    def _try_for_a_table(self, meter: Meter, most_states: int) -> None:
        search = self._from_start
        most_fitting = meter.budget.states * BYTES_A_STATE // _BYTES_A_TABLE_STATE
        while not search.is_exhausted and search.size < min(most_states, most_fitting):
            search.grow(meter)
        if search.is_exhausted and search.size <= most_fitting and not self._table:
            self._table = tabulate(self._rules, search, meter)

    def census(self, meter: Meter) -> Census:
        self._try_for_a_table(meter, meter.budget.states * BYTES_A_STATE)
        if not self._table:
            raise OutOfBudgetError
        dead_ends = 0
        for batch in batches(self._table.keys[self._table.costs == NO_WIN]):
            playing = batch[~self._rules.is_over(batch)]
            can_move = np.full(len(playing), not self._rules.stuck_is_lost)
            for after in self._rules.after(playing):
                can_move |= after != playing
            dead_ends += int(can_move.sum())
        return Census(len(self._table.keys), dead_ends)
