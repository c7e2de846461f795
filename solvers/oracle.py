"""The one question that a solver answers: the exact cost to win from a state."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from math import ceil

from puzzles.costs import Cost
from puzzles.kind import Plugin
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.registry import kind_of
from solvers.budget import Meter, OutOfBudgetError
from solvers.search import Costs, search, tabulate

_MOST_TABLE_STATES = 1_100_000
_WORTH_ARRAYS = 4_000  # states; fewer are searched before numpy has loaded
_WORTH_TABLES = 250  # the same, where it has been loaded


class TooThinError(Exception):
    """A search's layers are so narrow that arrays are slower than plain Python."""


class Oracle(ABC):
    """One puzzle's costs to win. It remembers, and work that was interrupted is not lost."""

    may_trust_the_rules = False  # on a bound of theirs, for work whose result is checked later
    is_quick = True  # whether asking about many states is cheap

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    @abstractmethod
    def recall(self, state: State) -> Cost | None:
        """The cost of a win that is known without work.

        It is the least cost for any state that `find` gave a cost, and along a best route from it.
        """

    @abstractmethod
    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        """The cost to win. It may give None in place of one above `within`."""

    def finish(self, meter: Meter) -> bool:
        """Work until `recall` is exact for every state, reachable or not, if this oracle can."""
        return False

    def prepare(self, meter: Meter) -> None:  # noqa: B027
        """Work ahead, if that would make later questions look-ups. It can stop and go on."""

    def cost_to_win(self, state: State, meter: Meter, within: Cost | None = None) -> Cost | None:
        """None if there is no win, or none that costs `within` or less."""
        try:
            cost = self.find(state, meter, None if within is None else ceil(within))
        except MemoryError:  # the machine allows less than the budget
            raise OutOfBudgetError from None
        return None if cost is None or (within is not None and cost > within) else cost

    def route(self, state: State) -> Iterator[Step]:
        """A best route from a state with a known cost: a descent through the rules' own steps."""
        cost = self.recall(state)
        while cost:
            for step in self.puzzle.steps(state):
                if self.recall(step.state) == cost - step.cost:
                    break
            else:
                raise AssertionError(f"no step from {state} leads on to a cost of {cost}")
            yield step
            state = step.state
            cost = cost - step.cost


class SearchOracle(Oracle):
    """Answers for any puzzle, by the generic search."""

    is_quick = False

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._known: Costs = {}
        self.searched = 0  # states, over all searches so far

    def recall(self, state: State) -> Cost | None:
        return self._known.get(state)

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        if state not in self._known:
            self._learn(state, meter, within)
        return self._known.get(state)

    def _learn(self, state: State, meter: Meter, within: int | None) -> None:
        outcome = self.puzzle.outcome(state)
        if outcome is not Outcome.PLAYING:
            self._known[state] = 0 if outcome is Outcome.WON else None
            return
        if not self.is_quick and self._table_pays(meter):
            self._known = self._known | tabulate(self.puzzle, meter)
            self.is_quick = True
        if state not in self._known:
            self._known.update(search(self.puzzle, state, meter, within))
            self.searched += meter.states

    def _table_pays(self, meter: Meter) -> bool:
        """Rent, then buy: build the table once searches have cost a good part of its price."""
        bound = self.puzzle.state_bound
        return bound < min(_MOST_TABLE_STATES, meter.budget.states) and 2 * self.searched > bound


class GrowingOracle(Oracle):
    """It starts with the generic search, and turns to its kind's arrays once they would pay."""

    def __init__(self, puzzle: Puzzle, array_solver: Plugin) -> None:
        super().__init__(puzzle)
        self._array_solver: Plugin | None = array_solver  # until it has been tried
        self._plain = SearchOracle(puzzle)
        self._arrays: Oracle | None = None
        self._uses_arrays = False
        self.is_quick = False

    def recall(self, state: State) -> Cost | None:
        cost = self._plain.recall(state)
        return self._arrays.recall(state) if cost is None and self._arrays else cost

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        if self._array_solver:
            try:
                return self._ask(self._plain, state, meter.within(self._plain_allowance), within)
            except OutOfBudgetError:
                meter.tick(0, 0)  # it may be the time that has run out
            self._arrays = self._array_solver.load()(self.puzzle, meter)
            self._array_solver = None
            self._uses_arrays = self._arrays is not None
        if self._arrays and self._uses_arrays:
            try:
                return self._ask(self._arrays, state, meter, within)
            except TooThinError:
                self._uses_arrays = False
        return self._ask(self._plain, state, meter, within)

    def prepare(self, meter: Meter) -> None:
        if self._arrays and self._uses_arrays:
            with suppress(TooThinError):
                self._arrays.prepare(meter)

    @property
    def _plain_allowance(self) -> int:
        """Many small searches add up to a large one."""
        worth = _WORTH_TABLES if "numpy" in sys.modules else _WORTH_ARRAYS
        return max(worth - self._plain.searched // 2, 1)

    def _ask(self, oracle: Oracle, state: State, meter: Meter, within: int | None) -> Cost | None:
        answer = oracle.find(state, meter, within)
        self.is_quick = oracle.is_quick
        return answer


def oracle_for(puzzle: Puzzle) -> Oracle:
    """Its kind's fast solver, if that takes this puzzle; or else a search of its states."""
    kind = kind_of(puzzle)
    fast: Oracle | None = kind.fast_solver.load()(puzzle) if kind.fast_solver else None
    if fast:
        return fast
    if kind.array_solver:
        return GrowingOracle(puzzle, kind.array_solver)
    return SearchOracle(puzzle)
