"""The one question that a solver answers: the exact cost to win from a state."""

from puzzles.puzzle import Outcome, Puzzle, State, Step
from solvers.budget import Meter
from solvers.search import Costs, search, tabulate

_MOST_TABLE_STATES = 1_100_000  # takes in the largest maze that a judge sets


class Oracle:
    """Answers by the generic search, and remembers everything that it proves."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._known: Costs = {}
        self._tabulated = False
        self._searched = 0  # states, over all searches so far

    @property
    def is_quick(self) -> bool:
        """Whether any state is answered without a search."""
        return self._tabulated

    def cost_to_win(self, state: State, meter: Meter, within: int | None = None) -> int | None:
        """None if there is no win, or none that costs `within` or less."""
        if state not in self._known:
            self._learn(state, meter, within)
        cost = self._known.get(state)
        return None if cost is None or (within is not None and cost > within) else cost

    def route(self, state: State) -> list[Step]:
        """A best route from a state with a known cost: a descent through the rules' own steps."""
        route = []
        while cost := self._known[state]:
            steps = self._puzzle.steps(state)
            route.append(next(s for s in steps if self._known.get(s.state) == cost - s.cost))
            state = route[-1].state
        return route

    def _learn(self, state: State, meter: Meter, within: int | None) -> None:
        outcome = self._puzzle.outcome(state)
        if outcome is not Outcome.PLAYING:
            self._known[state] = 0 if outcome is Outcome.WON else None
            return
        if self._table_pays(meter):
            self._known, self._tabulated = tabulate(self._puzzle, meter), True
        if state not in self._known:
            self._known.update(search(self._puzzle, state, meter, within))
            self._searched += meter.states

    def _table_pays(self, meter: Meter) -> bool:
        """Rent, then buy: build the table once searches have cost a good part of its price."""
        bound = self._puzzle.state_bound
        return bound < min(_MOST_TABLE_STATES, meter.budget.states) and 2 * self._searched > bound
