"""Moves against the best ones."""

from enum import Enum, auto
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle, State, Step
from solvers.budget import Meter, OutOfBudgetError
from solvers.oracle import Oracle


class Rating(Enum):
    """What a move does to the chance of winning, and to the cost."""

    BEST = auto()
    WORSE = auto()
    UNKNOWN = auto()
    DEAD_END = auto()
    HOPELESS = auto()  # there was no win before it either
    LOSING = auto()


class Grade(NamedTuple):
    """A move, set against the best one from the same position."""

    step: Step
    rating: Rating
    left: Cost | None = None  # the cost to win after it
    extra: Cost = 0  # what it costs over a best move
    better: Step | None = None  # a best move, where this is not one


def grade(puzzle: Puzzle, oracle: Oracle, state: State, step: Step, meter: Meter) -> Grade:
    loses = puzzle.outcome(step.state) is Outcome.LOST
    try:
        before = oracle.cost_to_win(state, meter)
        left = None if before is None else oracle.cost_to_win(step.state, meter)
    except OutOfBudgetError:
        return Grade(step, Rating.LOSING if loses else Rating.UNKNOWN)
    if before is None:
        return Grade(step, Rating.LOSING if loses else Rating.HOPELESS)
    if left is not None and step.cost + left == before:
        return Grade(step, Rating.BEST, left)
    better = next(oracle.route(state))
    if left is None:
        return Grade(step, Rating.LOSING if loses else Rating.DEAD_END, better=better)
    return Grade(step, Rating.WORSE, left, step.cost + left - before, better)
