"""How misleading a puzzle is: how unlikely a plausible player is to follow an optimal route.

That player never loses on purpose or takes back the last move. A move that looks nearest to a win
tempts three times as much as another, and a dead end counts twice. Each position on the route
scores ten points for each halving of the chance of a best move, so a forced move scores nothing.
Going back into a room that reverses roads scores ten more.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from math import log2

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle, State, Step, cost_of
from solvers.budget import Budget, Meter
from solvers.oracle import oracle_for

_OBVIOUS = 3
_DEAD_END = 2
_HALVING = 10


class Difficulty(StrEnum):
    """A name for a range of scores, which `BANDS` gives."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


BANDS = {
    Difficulty.EASY: range(20, 60),
    Difficulty.MEDIUM: range(60, 110),
    Difficulty.HARD: range(110, 170),
    Difficulty.EXPERT: range(170, 1 << 30),
}


def points(
    puzzle: Puzzle,
    origin: State,
    route: Sequence[Step],
    cost_to_win: Callable[[State], Cost | None],
) -> list[int]:
    """The points at each position of an optimal route. Their sum is the puzzle's score."""
    switches = puzzle.scene(origin).switch_moves
    entered: set[str] = set()
    scores = []
    previous = None
    state = origin
    remaining = cost_of(route)
    for taken in route:
        options = [
            step
            for step in puzzle.steps(state)
            if step.state != previous and puzzle.outcome(step.state) is not Outcome.LOST
        ]
        looks = [puzzle.apparent_distance(step.state) for step in options]
        right = total = 0
        for step, look in zip(options, looks, strict=True):
            after = cost_to_win(step.state)
            pull = (_OBVIOUS if look == min(looks) else 1) * (_DEAD_END if after is None else 1)
            total += pull
            if after == remaining - step.cost:
                right += pull
        for_returning = _HALVING if taken.move in entered else 0
        scores.append(round(_HALVING * log2(total / right)) + for_returning)
        entered |= switches & {taken.move}
        previous = state
        state = taken.state
        remaining = remaining - taken.cost
    return scores


def first_route(
    puzzle: Puzzle, state: State, cost_to_win: Callable[[State], Cost | None]
) -> list[Step]:
    """The first optimal route in the order of the rules' steps, which is the one that is scored."""
    route = []
    while cost := cost_to_win(state):
        route.append(next(s for s in puzzle.steps(state) if cost_to_win(s.state) == cost - s.cost))
        state = route[-1].state
    return route


def score_of(puzzle: Puzzle, budget: Budget | None = None) -> int:
    """The difficulty score. May raise `OutOfBudgetError`."""
    cost_to_win = partial(oracle_for(puzzle).cost_to_win, meter=Meter(budget))
    route = first_route(puzzle, puzzle.start, cost_to_win)
    return sum(points(puzzle, puzzle.start, route, cost_to_win))
