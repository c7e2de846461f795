"""Routes, hints and reviews, all from the cost to win and the rules."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, partial
from itertools import pairwise
from math import inf
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.game import Game
from puzzles.puzzle import Outcome, Puzzle, State, Step
from solvers.budget import Budget, Meter, OutOfBudgetError
from solvers.grading import Grade, grade
from solvers.oracle import oracle_for
from solvers.route_count import count_routes


class Status(StrEnum):
    """What a search has proven, if anything."""

    SOLVED = "solved"
    OVER_LIMIT = "over-limit"
    UNSOLVABLE = "unsolvable"
    GAVE_UP = "gave-up"


@dataclass(frozen=True)
class Solution:
    """`cost` and the route ignore the limit; `status` accounts for it."""

    status: Status
    cost: Cost | None = None
    # The route is traced only on request: it can take far longer than the cost did.
    route: Callable[[], Iterator[Step]] = field(default=lambda: iter(()), compare=False, repr=False)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(self.route())

    def trace(self, budget: Budget) -> tuple[Step, ...]:
        """The steps, with progress and cancellation. A proven route has no time limit."""
        meter = Meter(replace(budget, seconds=inf))
        steps = []
        spent: Cost = 0
        for step in self.route():
            steps.append(step)
            spent += step.cost
            if len(steps) % 256 == 0:
                meter.tick(len(steps), float(spent / (self.cost or 1)))
        return tuple(steps)

    @property
    def moves(self) -> list[str] | None:
        return None if self.cost is None else [step.move for step in self.steps]


@dataclass(frozen=True)
class Option:
    """A legal move. It is not `known` if the search gave up on it."""

    move: str
    to_win: Cost | None  # the move's own cost plus the least cost after it
    known: bool = True


@dataclass(frozen=True)
class Advice:
    """The outlook from a game's position, and each move from it."""

    status: Status
    spent: Cost
    remaining: Cost | None
    options: tuple[Option, ...]  # best first


class Review(NamedTuple):
    """Where a game left the optimal routes."""

    par: Cost | None
    first_mistake: int | None = None  # counts from 1
    better: Step | None = None  # a best move in its place
    known: bool = True  # false if the search gave up on the par or on a move


def status_of(cost: Cost | None, spent: Cost, limit: Cost | None) -> Status:
    if cost is None:
        return Status.UNSOLVABLE
    return Status.SOLVED if limit is None or spent + cost <= limit else Status.OVER_LIMIT


class Solver:
    """Exact answers about one puzzle. It remembers, so keep it for later questions.

    Each call gets a fresh budget, and raises `CancelledError` if that says to stop.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._oracle = oracle_for(puzzle)

    def solve(self, *, limit: Cost | None = None, budget: Budget | None = None) -> Solution:
        return self.solve_from(self.puzzle.start, limit=limit, budget=budget)

    def solve_from(
        self, state: State, *, limit: Cost | None = None, budget: Budget | None = None
    ) -> Solution:
        try:
            cost = self._oracle.cost_to_win(state, Meter(budget))
        except OutOfBudgetError:
            return Solution(Status.GAVE_UP)
        if cost is None:
            return Solution(Status.UNSOLVABLE)
        return Solution(status_of(cost, 0, limit), cost, partial(self._oracle.route, state))

    def par_within(self, limit: Cost | None, budget: Budget | None = None) -> Cost | None:
        """The par if it is within the limit, searching no farther; may raise `OutOfBudgetError`."""
        return self._oracle.cost_to_win(self.puzzle.start, Meter(budget), within=limit)

    def count_routes(self, state: State, budget: Budget | None = None) -> int | None:
        """How many move sequences win at the least cost, up to MOST_ROUTES + 1; None if unknown."""
        try:
            return count_routes(self.puzzle, self._oracle, state, Meter(budget))
        except OutOfBudgetError:
            return None

    def _best_steps(self, state: State, left: Cost, meter: Meter) -> Iterator[Step]:
        for step in self.puzzle.steps(state):
            rest = left - step.cost
            if rest >= 0 and self._oracle.cost_to_win(step.state, meter, rest) == rest:
                yield step

    def optimal_routes(self, budget: Budget | None = None) -> Iterator[tuple[Step, ...]]:
        """Each in turn, in the order of the moves; may raise `OutOfBudgetError`."""
        meter = Meter(budget)
        if not (left := self._oracle.cost_to_win(self.puzzle.start, meter)):
            return
        route: list[Step] = []
        forks = [self._best_steps(self.puzzle.start, left, meter)]
        while forks:
            if step := next(forks[-1], None):
                route.append(step)
                left -= step.cost
                forks.append(self._best_steps(step.state, left, meter))
                if not left:
                    yield tuple(route)
            else:
                forks.pop()
                left += route.pop().cost if route else 0

    def advise(self, game: Game, *, budget: Budget | None = None) -> Advice:
        """Every legal move from the game's position, with its exact cost to win."""
        self._check_same_puzzle(game)
        meter = Meter(budget)
        try:
            remaining = self._oracle.cost_to_win(game.state, meter)
            status = status_of(remaining, game.spent, game.limit)
        except OutOfBudgetError:
            remaining = None
            status = Status.GAVE_UP
        steps = self.puzzle.steps(game.state)
        if status is Status.UNSOLVABLE:  # and so is every position after it
            options = [Option(step.move, None) for step in steps]
        else:
            options = [self._option(step, meter) for step in steps]
        options.sort(key=lambda option: (option.to_win is None, option.known, option.to_win))
        return Advice(status, game.spent, remaining, tuple(options))

    def review(self, game: Game, budget: Budget | None = None) -> Review:
        """The par, and the first move after which it was out of reach."""
        self._check_same_puzzle(game)
        meter = Meter(budget)
        par = None
        try:
            par = self._oracle.cost_to_win(self.puzzle.start, meter)
            if par is None or (game.spent == par and game.outcome is Outcome.WON):
                return Review(par)
            for before, after in pairwise(game.line):
                if self._oracle.cost_to_win(after.state, meter, par - after.spent) is None:
                    return Review(par, after.depth, next(self._oracle.route(before.state)))
        except OutOfBudgetError:
            return Review(par, known=False)
        return Review(par)

    def grade_options(self, state: State, budget: Budget | None = None) -> list[Grade]:
        """Every legal move, best first."""
        meter = Meter(budget)
        steps = self.puzzle.steps(state)
        grades = [grade(self.puzzle, self._oracle, state, step, meter) for step in steps]
        return sorted(grades, key=lambda each: (each.rating.value, each.extra))

    def grade_game(self, game: Game, budget: Budget | None = None) -> list[Grade]:
        meter = Meter(budget)
        return [
            grade(self.puzzle, self._oracle, before.state, after.step, meter)
            for before, after in pairwise(game.line)
            if after.step
        ]

    def table(self, budget: Budget | None = None) -> Callable[[State], Cost | None] | None:
        """A look-up of any state's cost to win, if this puzzle has a table or a formula."""
        try:
            return self._oracle.recall if self._oracle.finish(Meter(budget)) else None
        except OutOfBudgetError:
            return None

    def prepare(self, budget: Budget | None = None) -> None:
        """Use idle time: where all the states fit, make the table that answers later questions."""
        with suppress(OutOfBudgetError, MemoryError):
            self._oracle.prepare(Meter(budget))

    def _option(self, step: Step, meter: Meter) -> Option:
        try:
            after = self._oracle.cost_to_win(step.state, meter)
        except OutOfBudgetError:
            return Option(step.move, None, known=False)
        return Option(step.move, None if after is None else step.cost + after)

    def _check_same_puzzle(self, game: Game) -> None:
        if game.puzzle != self.puzzle:
            raise ValueError("the game is of another puzzle than this solver's")
