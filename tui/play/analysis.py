"""What the solver finds out about a position: whether it is a dead end, and the analysis."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.game import Game
from puzzles.puzzle import Puzzle, State
from puzzles.scene import GridScene, Place
from solvers.budget import Budget
from solvers.grading import Grade
from solvers.solver import Solution, Solver, Status
from tui.control.notice import Notice
from tui.drawing.picture import Wash
from tui.play import notices
from tui.play.coach import Coach
from tui.wording.phrases import GAVE_UP, amount, routes_text

_MOST_CELLS_SURVEYED = 2_500  # on a larger board, the colours span the costs near the piece
_SPAN = 8
_SECONDS_UNASKED = 2  # for a search that the player didn't ask for


class Heat(NamedTuple):
    wash: Callable[[Place], Wash | None]
    lowest: Cost
    highest: Cost


class Analysis(NamedTuple):
    solution: Solution
    grades: list[Grade]  # best first
    heat: Heat | None = None
    routes: int | None = None
    is_counted: bool = False


class Study:
    """Work on one position that nobody waits for. Its findings fill in as they come."""

    def __init__(self, coach: Coach, game: Game, is_analysing: bool, warns: bool) -> None:
        self._coach = coach
        self._game = game
        self._state = game.state
        # The rules alone may know it, even on a level that is too large for the solver.
        is_dead = game.puzzle.steps(game.state) and not game.puzzle.hopeful_steps(game.state)
        self._is_plainly_dead = bool(is_dead and (is_analysing or warns))
        self.analysis: Analysis | None = None
        self._outlook: Solution | None = None
        if is_analysing and not game.finished:
            coach.study(partial(_analyse, coach.solver, self._state), self._analysed)
        elif warns and game.position.depth and not game.finished:
            coach.study(self._look_ahead, partial(setattr, self, "_outlook"))

    def _look_ahead(self, budget: Budget) -> Solution:
        briefly = replace(budget, seconds=_SECONDS_UNASKED)
        return self._coach.solver.solve_from(self._state, budget=briefly)

    def _analysed(self, analysis: Analysis) -> None:
        def counted(routes: int | None) -> None:
            self.analysis = analysis._replace(routes=routes, is_counted=True)

        self.analysis = analysis
        self._outlook = analysis.solution
        if analysis.solution.cost is not None:
            self._coach.study(partial(self._coach.solver.count_routes, self._state), counted)

    def notice(self) -> Notice | None:
        game = self._game
        par = self._coach.par
        outlook = self._outlook
        analysis = self.analysis
        if self._is_plainly_dead:
            return notices.dead_end("there is no win from here.")
        if outlook and outlook.status is not Status.GAVE_UP and par and par.cost is not None:
            if outlook.cost is None:
                return notices.dead_end("there is no win from here.")
            if game.limit is not None and par.cost <= game.limit < game.spent + outlook.cost:
                return notices.dead_end(f"no win from here is within the limit of {game.limit:,}.")
        if not analysis:
            return None
        if (cost := analysis.solution.cost) is None:
            gave_up = analysis.solution.status is Status.GAVE_UP
            return Notice("Analysis:", GAVE_UP if gave_up else "No move wins.", "bad")
        routes = f"{routes_text(analysis.routes)}." if analysis.is_counted else "counting routes…"
        return Notice("Analysis:", f"{amount(game.puzzle, cost)} to win; {routes}", "hint")


def _analyse(solver: Solver, state: State, budget: Budget) -> Analysis:
    solution = solver.solve_from(state, budget=budget)
    grades = solver.grade_options(state, budget)
    scene = solver.puzzle.scene(state)
    if not isinstance(scene, GridScene) or solver.puzzle.state_at((0, 0)) is None:
        return Analysis(solution, grades)
    cost_of = solver.table(budget)
    if cost_of is None:
        return Analysis(solution, grades)
    lowest = max((solution.cost or 0) - _SPAN, 0)
    highest = (solution.cost or 0) + _SPAN
    if scene.rows * scene.columns <= _MOST_CELLS_SURVEYED:
        states = map(solver.puzzle.state_at, product(range(scene.rows), range(scene.columns)))
        lowest = 0
        highest = max((cost_of(each) or 0 for each in states if each), default=0)
    wash = partial(_heat, solver.puzzle, cost_of, lowest, highest)
    return Analysis(solution, grades, Heat(wash, lowest, highest))


def _heat(
    puzzle: Puzzle,
    cost_of: Callable[[State], Cost | None],
    lowest: Cost,
    highest: Cost,
    cell: Place,
) -> Wash | None:
    state = None if isinstance(cell, int) else puzzle.state_at(cell)
    cost = cost_of(state) if state else None
    if cost is None:
        return Wash("∅", "muted", 0)
    return Wash(
        str(cost), "heat", min(max(float((highest - cost) / (highest - lowest or 1)), 0), 1)
    )
