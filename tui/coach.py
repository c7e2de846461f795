"""The solver's answers about one puzzle, fetched in the background and kept."""

from collections.abc import Callable
from typing import TypeVar

from puzzles.puzzle import Puzzle, State
from solvers.advice import Solution, Solver
from solvers.budget import Budget
from tui.background import Background

_Answer = TypeVar("_Answer")
_MOST_KEPT = 64


class Coach:
    """Works on the par whenever the player is not waiting for something else."""

    def __init__(self, puzzle: Puzzle, background: Background, changed: Callable[[], None]) -> None:
        self.background = background
        self.par: Solution | None = None
        self.waiting = False  # for an answer that the player asked for
        self._solver = Solver(puzzle)
        self._solutions: dict[State, Solution] = {}
        self._changed = changed
        self._solving: State | None = None
        self._then: Callable[[Solution], None] | None = None

    def find_par(self) -> None:
        if self.par is None and not self.waiting:
            self._solve(self._solver.puzzle.start)

    def ask(self, state: State, then: Callable[[Solution], None]) -> None:
        """Call `then` with the best route from `state`, unless `drop_question` comes first."""
        known = self.par if state == self._solver.puzzle.start else self._solutions.get(state)
        if known:
            self.drop_question()
            then(known)
        else:
            self.waiting, self._then = True, then
            self._solve(state)

    def consult(self, job: Callable[[Budget], _Answer], then: Callable[[_Answer], None]) -> None:
        """Any other work that the player waits for."""

        def done(answer: _Answer) -> None:
            self.waiting = False
            then(answer)
            self.find_par()
            self._changed()

        self.waiting, self._then, self._solving = True, None, None
        self.background.run(job, done)

    def drop_question(self) -> None:
        if self.waiting:
            self.waiting, self._then = False, None
            if self._solving != self._solver.puzzle.start:
                self.background.cancel()
                self.find_par()

    def stop(self) -> None:
        self.waiting, self._then = False, None
        self.background.cancel()

    def _solve(self, state: State) -> None:
        if self.background.busy and self._solving == state:
            return
        self._solving = state
        self.background.run(
            lambda budget: self._solver.solve_from(state, budget=budget),
            lambda solution: self._solved(state, solution),
        )

    def _solved(self, state: State, solution: Solution) -> None:
        if len(self._solutions) >= _MOST_KEPT:
            del self._solutions[next(iter(self._solutions))]
        self._solutions[state] = solution
        if state == self._solver.puzzle.start:
            self.par = solution
        then, self._then, self.waiting = self._then, None, False
        if then:
            then(solution)
        self.find_par()
        self._changed()
