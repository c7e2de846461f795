"""The one question that a solver answers: the exact cost to win from a state."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import ceil

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.registry import kind_of
from solvers.budget import Meter, OutOfBudgetError
from solvers.search import Costs, search, tabulate

_MOST_TABLE_STATES = 1_100_000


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
        self._searched = 0  # states, over all searches so far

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
            self._searched += meter.states

    def _table_pays(self, meter: Meter) -> bool:
        """Rent, then buy: build the table once searches have cost a good part of its price."""
        bound = self.puzzle.state_bound
        return bound < min(_MOST_TABLE_STATES, meter.budget.states) and 2 * self._searched > bound


def oracle_for(puzzle: Puzzle) -> Oracle:
    """Its kind's fast solver, if that takes this puzzle; or else the generic search."""
    plugin = kind_of(puzzle).fast_solver
    fast: Oracle | None = plugin.load()(puzzle) if plugin else None
    return fast or SearchOracle(puzzle)
