"""What the analysis shows about a position."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

from puzzles.puzzle import Puzzle, State
from puzzles.scene import GridScene, Place
from solvers.budget import Budget
from solvers.grading import Grade
from solvers.solver import Solution, Solver
from tui.drawing.picture import Wash

_MOST_CELLS_SURVEYED = 2_500  # on a larger board, the colours span the costs near the piece
_SPAN = 8


class Heat(NamedTuple):
    wash: Callable[[Place], Wash | None]
    lowest: int
    highest: int


class Analysis(NamedTuple):
    solution: Solution
    grades: list[Grade]  # best first
    heat: Heat | None = None
    routes: int | None = None
    is_counted: bool = False


def analyse(solver: Solver, state: State, budget: Budget) -> Analysis:
    solution = solver.solve_from(state, budget=budget)
    grades = solver.grade_options(state, budget)
    scene = solver.puzzle.scene(state)
    if not isinstance(scene, GridScene) or solver.puzzle.state_at((0, 0)) is None:
        return Analysis(solution, grades)
    cost_of = solver.table(budget)
    if cost_of is None:
        return Analysis(solution, grades)
    lowest, highest = max((solution.cost or 0) - _SPAN, 0), (solution.cost or 0) + _SPAN
    if scene.rows * scene.columns <= _MOST_CELLS_SURVEYED:
        states = map(solver.puzzle.state_at, product(range(scene.rows), range(scene.columns)))
        lowest, highest = 0, max((cost_of(each) or 0 for each in states if each), default=0)
    wash = partial(_heat, solver.puzzle, cost_of, lowest, highest)
    return Analysis(solution, grades, Heat(wash, lowest, highest))


def _heat(
    puzzle: Puzzle, cost_of: Callable[[State], int | None], lowest: int, highest: int, cell: Place
) -> Wash | None:
    state = None if isinstance(cell, int) else puzzle.state_at(cell)
    cost = cost_of(state) if state else None
    if cost is None:
        return Wash("∅", "muted", 0)
    return Wash(str(cost), "heat", min(max((highest - cost) / (highest - lowest or 1), 0), 1))
