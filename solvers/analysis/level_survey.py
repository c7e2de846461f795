"""What a designer wants to know of a level: its size, its ideas, and what on it is idle."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from time import monotonic
from typing import Any, NamedTuple, TypeVar, cast

from puzzles.costs import Cost
from puzzles.drafts.pack import Draft, draft_of
from puzzles.errors import InvalidPuzzleError
from puzzles.puzzle import Puzzle
from solvers.analysis.difficulty import score_of
from solvers.analysis.par_changes import Part
from solvers.analysis.positions import all_positions
from solvers.budget import Budget, Meter, OutOfBudgetError
from solvers.route_count import MOST_ROUTES
from solvers.solver import Solver

_MOST_LISTED = 500_000  # positions, by the generic search
_Finding = TypeVar("_Finding")


class Findings(NamedTuple):
    """Each is None if it could not be had within the budget."""

    routes: int | None = None
    states: int | None = None
    dead_ends: int | None = None
    difficulty: int | None = None  # also None where there is no win
    needs: list[str] | None = None
    idle: list[Part] | None = None


class _Allowance:
    """One budget's time, shared among many searches."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._deadline = monotonic() + budget.seconds

    def left(self, share: float = 1) -> Budget:
        """Raises `OutOfBudgetError` once there is none."""
        budget = replace(self._budget, seconds=share * (self._deadline - monotonic()))
        Meter(budget).tick(0, 1 - budget.seconds / share / self._budget.seconds)
        return budget


def examine(puzzle: Puzzle, par: Cost | None, budget: Budget) -> Findings:
    """All the findings, for a puzzle whose par is known. The slowest come last."""
    time = _Allowance(budget)
    draft = draft_of(puzzle)
    routes = _if_in_time(lambda: _routes(Solver(puzzle), time.left(1 / 2)))
    needs = _if_in_time(lambda: _needs(draft, par, time))
    difficulty = None if par is None else _if_in_time(lambda: score_of(puzzle, time.left(1 / 2)))
    states, dead_ends = _if_in_time(lambda: _census(puzzle, time.left(1 / 2))) or (None, None)
    idle = None if routes is None else _if_in_time(lambda: [*_idle(draft, (par, routes), time)])
    return Findings(routes, states, dead_ends, difficulty, needs, idle)


def without_idle(draft: Draft, budget: Budget) -> Draft:
    """With the same par and routes, and nothing idle. May raise `OutOfBudgetError`.

    Parts go one at a time, as two may each be idle only while the other is there.
    """
    time = _Allowance(budget)
    solver = Solver(draft.build())
    answer = solver.par_within(None, time.left()), _routes(solver, time.left())
    pruned: Any = draft
    while True:
        before = pruned
        for part in reversed([*pruned.removable()]):
            if _gives(smaller := pruned.without(part), answer, time):
                pruned = smaller
        if pruned is before:
            return cast(Draft, pruned)


def _if_in_time(find: Callable[[], _Finding]) -> _Finding | None:
    try:
        return find()
    except OutOfBudgetError:
        return None


def _routes(solver: Solver, budget: Budget) -> int:
    if (routes := solver.count_routes(solver.puzzle.start, budget)) is None:
        raise OutOfBudgetError
    return min(routes, MOST_ROUTES)


def _census(puzzle: Puzzle, budget: Budget) -> tuple[int, int]:
    positions = all_positions(puzzle, Meter(budget), _MOST_LISTED, sys.maxsize)
    return positions.size, positions.dead_ends


def _needs(draft: Draft, par: Cost | None, time: _Allowance) -> list[str]:
    def changes_par(other: Draft) -> bool:
        return Solver(other.build()).par_within(par, time.left(1 / 2)) != par

    return [idea.name for idea in draft.spec.ideas if any(map(changes_par, draft.lacking(idea)))]


def _idle(draft: Any, answer: tuple[Cost | None, int], time: _Allowance) -> Iterator[Part]:
    return (part for part in draft.removable() if _gives(draft.without(part), answer, time))


def _gives(draft: Draft, answer: tuple[Cost | None, int], time: _Allowance) -> bool:
    """Whether it has this par, and this many routes."""
    try:
        solver = Solver(draft.build())
        par, routes = answer
    except InvalidPuzzleError:  # a rules file may insist on a wall
        return False
    return solver.par_within(par, time.left()) == par and _routes(solver, time.left()) == routes
