"""The solver's answers about one puzzle, fetched in the background and kept."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from puzzles.puzzle import Puzzle, State
from solvers.budget import Budget
from solvers.solver import Solution, Solver
from tui.background import Background

_Answer = TypeVar("_Answer")
_MOST_KEPT = 64


class Coach:
    """One job runs at a time: what the player waits for, or else the par, or else a study.

    Once the solver has been asked about play, spare time goes to making later answers instant.
    """

    def __init__(self, puzzle: Puzzle, background: Background) -> None:
        self.solver = Solver(puzzle)
        self.par: Solution | None = None
        self.waiting = False  # for an answer that the player asked for
        self._background = background
        self._solutions: dict[State, Solution] = {}
        self._solving: State | None = None
        self._then: Callable[[Solution], None] | None = None
        self._study: Callable[[], None] | None = None
        self._is_in_use = False  # for more than the par

    def known_par(self) -> Solution | None:
        return self.par

    def find_par(self) -> None:
        if self.waiting:
            return
        if self.par is None:
            self._solve(self.solver.puzzle.start)
        elif self._study and not self._background.busy:
            self._study()
        else:
            self._prepare()

    def _prepare(self) -> None:
        if self._is_in_use and not self._background.busy:
            self._background.run_in_spare_time(self.solver.prepare)

    def ask(self, state: State, then: Callable[[Solution], None]) -> None:
        """Call `then` with the best route from `state`, unless `drop_question` comes first."""
        self._is_in_use = True
        known = self.par if state == self.solver.puzzle.start else self._solutions.get(state)
        if known:
            self._stop_waiting()
            then(known)
            self._prepare()
        else:
            self.waiting = True
            self._then = then
            self._solve(state)

    def consult(self, job: Callable[[Budget], _Answer], then: Callable[[_Answer], None]) -> None:
        """Any other work that the player waits for."""
        self.waiting = True
        self._then = None
        self._run(job, then)

    def study(self, job: Callable[[Budget], _Answer], then: Callable[[_Answer], None]) -> None:
        """Work on this position that nobody waits for. It comes after the par."""

        def done(answer: _Answer) -> None:
            self._study = None
            then(answer)

        self._study = lambda: self._run(job, done)
        if self.par:
            self.find_par()

    def drop_question(self) -> None:
        """The position has changed."""
        had_study = self._study
        self._study = None
        if had_study and self.par:
            self._background.cancel()
        self._stop_waiting()

    def stop(self) -> None:
        self.waiting = False
        self._then = None
        self._study = None
        self._background.cancel()

    def _stop_waiting(self) -> None:
        if self.waiting:
            self.waiting = False
            self._then = None
            if self._solving != self.solver.puzzle.start:
                self._background.cancel()
                self.find_par()

    def _run(self, job: Callable[[Budget], _Answer], then: Callable[[_Answer], None]) -> None:
        def done(answer: _Answer) -> None:
            self.waiting = False
            then(answer)
            self.find_par()

        self._solving = None
        self._is_in_use = True
        self._background.run(job, done)

    def _solve(self, state: State) -> None:
        if not (self._background.busy and self._solving == state):
            self._solving = state
            self._background.run(
                partial(self._solution, state),
                lambda solution: self._solved(state, solution),
            )

    def _solution(self, state: State, budget: Budget) -> Solution:
        solution = self.solver.solve_from(state, budget=budget)
        next(solution.route(), None)  # a route's first step may take as long as its search
        return solution

    def _solved(self, state: State, solution: Solution) -> None:
        if len(self._solutions) >= _MOST_KEPT:
            del self._solutions[next(iter(self._solutions))]
        self._solutions[state] = solution
        if state == self.solver.puzzle.start:
            self.par = solution
        then = self._then
        self._then = None
        self.waiting = False
        if then:
            then(solution)
        self.find_par()
