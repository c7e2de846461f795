"""How hard a puzzle is for a person: the effort along its best route, and its dead ends.

Each move of the route is an effort of 1. A move that does not look like progress is 5 more, and
each pitfall beside the route is 10: a wrong move that does not lose at once, but ends all hope.
The score is 20 for each doubling of that effort, and up to 45 for the share of the positions that
are dead ends. The weights were fitted to how often people failed at Sokoban levels.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from math import log2

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.registry import kind_of
from solvers.analysis.positions import Positions, all_positions
from solvers.budget import Budget, Meter, OutOfBudgetError
from solvers.oracle import oracle_for

_DETOUR = 5
_PITFALL = 10
_DOUBLING = 20
_ALL_DEAD = 45
# With more positions than these, the share of dead ends is taken beside the route alone.
MOST_LISTED = 5_000
MOST_PACKED = 150_000

CostToWin = Callable[[State], Cost | None]


class Difficulty(StrEnum):
    """A name for a range of scores, which `BANDS` gives."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


BANDS = {
    Difficulty.EASY: range(60, 90),
    Difficulty.MEDIUM: range(90, 115),
    Difficulty.HARD: range(115, 135),
    Difficulty.EXPERT: range(135, 1 << 30),
}


def score(
    puzzle: Puzzle, route: Sequence[Step], cost_to_win: CostToWin, positions: Positions | None
) -> int:
    """Of the puzzle that has this optimal route from its start."""
    if not route:
        return 0
    detours = pitfalls = choices = 0
    previous = None
    state = puzzle.start
    for taken in route:
        detours += puzzle.apparent_distance(taken.state) >= puzzle.apparent_distance(state)
        for step in puzzle.steps(state):
            if step.state != previous and puzzle.outcome(step.state) is not Outcome.LOST:
                choices += 1
                pitfalls += cost_to_win(step.state) is None
        previous = state
        state = taken.state
    effort = len(route) + _DETOUR * detours + _PITFALL * pitfalls
    dead_share = positions.dead_ends / positions.size if positions else pitfalls / choices
    return round(_DOUBLING * log2(effort) + _ALL_DEAD * dead_share)


def share_of_effort(points_less: int) -> float:
    """The share of its effort that a route keeps if it is to score that much less."""
    return 2 ** (-points_less / _DOUBLING)


def positions_to_score(
    puzzle: Puzzle, meter: Meter, expects_many: bool = False, most: int = MOST_PACKED
) -> Positions | None:
    """None if there are too many."""
    kind = kind_of(puzzle)
    may_be_vast = puzzle.state_bound > 10 * MOST_PACKED and not kind.rules_file
    if may_be_vast and kind.fast_solver and kind.fast_solver.load()(puzzle):
        return None  # that solver answers without listing them
    try:
        return all_positions(puzzle, meter, min(most, MOST_LISTED), most, expects_many)
    except OutOfBudgetError:
        meter.tick(0, 0)  # it may be the time that has run out
        return None


def first_route(puzzle: Puzzle, state: State, cost_to_win: CostToWin) -> list[Step]:
    """The first optimal route in the order of the rules' steps, which is the one that is scored."""
    route = []
    while cost := cost_to_win(state):
        route.append(next(s for s in puzzle.steps(state) if cost_to_win(s.state) == cost - s.cost))
        state = route[-1].state
    return route


def score_of(puzzle: Puzzle, budget: Budget | None = None) -> int:
    """The difficulty score. May raise `OutOfBudgetError`."""
    meter = Meter(budget)
    positions = positions_to_score(puzzle, meter)
    cost_to_win: CostToWin = partial(oracle_for(puzzle).cost_to_win, meter=meter)
    if positions:
        cost_to_win = positions.cost_to_win
    return score(puzzle, first_route(puzzle, puzzle.start, cost_to_win), cost_to_win, positions)
