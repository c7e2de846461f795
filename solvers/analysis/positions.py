"""Every position that a puzzle's start leads to, with its cost to win."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle, State
from puzzles.registry import kind_of
from solvers.budget import Meter, OutOfBudgetError
from solvers.oracle import TooThinError
from solvers.search import tabulate

FEW = 500  # positions; more are listed sooner by the array search


class Positions(Protocol):
    """Won and lost positions count too. Those that the rules pass over as hopeless do not."""

    size: int

    @property
    def dead_ends(self) -> int:
        """The positions that are in play, but can't be won."""

    def cost_to_win(self, state: State) -> Cost | None: ...

    def farthest_first(self) -> Iterator[State]:
        """Those in play that can be won."""


class ListedPositions:
    """By the generic search."""

    def __init__(self, puzzle: Puzzle, meter: Meter) -> None:
        self._puzzle = puzzle
        self._costs = tabulate(puzzle, meter)
        self.size = len(self._costs)

    @property
    def dead_ends(self) -> int:
        hopeless = (state for state, cost in self._costs.items() if cost is None)
        return sum(self._puzzle.outcome(state) is Outcome.PLAYING for state in hopeless)

    def cost_to_win(self, state: State) -> Cost | None:
        return self._costs.get(state)

    def farthest_first(self) -> Iterator[State]:
        costs = {state: cost for state, cost in self._costs.items() if cost}
        return iter(sorted(costs, key=lambda state: -costs[state]))


def all_positions(
    puzzle: Puzzle, meter: Meter, most_listed: int, most_packed: int, expects_many: bool = False
) -> Positions:
    """Raises `OutOfBudgetError` past the most that the generic or the array search may hold."""
    array_solver = kind_of(puzzle).array_solver
    if array_solver and not expects_many:
        with suppress(OutOfBudgetError):
            return ListedPositions(puzzle, meter.within(FEW))
    if array_solver and (arrays := array_solver.load()(puzzle, meter)):
        with suppress(TooThinError):
            packed: Positions | None = arrays.positions(meter, most_packed)
            if packed:
                return packed
    return ListedPositions(puzzle, meter.within(most_listed))
