"""A level's optimal route, for a picture or a page of answers."""

from collections.abc import Sequence
from itertools import islice

from puzzles.level import Level
from puzzles.puzzle import Puzzle, Step, cost_of
from solvers.budget import Budget
from solvers.solver import Solver, Status
from tui.wording.phrases import GAVE_UP, IMPOSSIBLE, amount

MOST_MOVES = 2_000


class NoRouteError(Exception):
    """Its text says why there is none to draw."""


def optimal_route(level: Level, budget: Budget) -> list[Step]:
    solution = Solver(level.puzzle).solve(budget=budget)
    if solution.cost is None:
        raise NoRouteError(GAVE_UP if solution.status is Status.GAVE_UP else IMPOSSIBLE)
    if len(route := list(islice(solution.route(), MOST_MOVES + 1))) > MOST_MOVES:
        raise NoRouteError(
            f"Par is {solution.cost:,}, and the limit for a route is {MOST_MOVES:,} moves."
        )
    return route


def route_text(puzzle: Puzzle, route: Sequence[Step]) -> str:
    """Such as "3 moves: R R D"."""
    cost = amount(puzzle, cost_of(route))
    moves = puzzle.move_gap.join(puzzle.spelt(puzzle.start, route))
    return f"{cost[0].upper()}{cost[1:]}: {moves}".removesuffix(": ")
