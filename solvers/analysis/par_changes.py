"""How par would change if one cell were toggled, or one road reversed."""

from collections.abc import Container, Iterator
from dataclasses import replace
from time import monotonic
from typing import Any, NamedTuple

from puzzles.costs import Cost
from puzzles.drafts.pack import Draft
from puzzles.errors import InvalidPuzzleError, RulesError
from puzzles.scene import Cell
from solvers.budget import Budget, OutOfBudgetError
from solvers.solver import Solver

Part = Cell | int  # a cell, or a road's index

SECONDS = 10
_SECONDS_A_PART = 3


class Impact(NamedTuple):
    """What one change does."""

    par: Cost | None  # after the change; None if that can't be won
    known: bool = True
    routes: int | None = None  # the optimal ones, where par is as it was


def impacts(
    draft: Draft, near: Any, done: Container[Part], budget: Budget, par: Cost | None = None
) -> Iterator[tuple[Part, Impact]]:
    """Each part that is not `done`, nearest first, until the time is up.

    Where a change leaves this `par`, the routes are counted too.
    """
    deadline = monotonic() + min(budget.seconds, SECONDS)
    each = replace(budget, seconds=min(budget.seconds, _SECONDS_A_PART), progress=None)
    part: Any
    for part in draft.parts(near):
        budget.stop_if_cancelled()
        if monotonic() >= deadline:
            return
        if part not in done:
            try:
                solver = Solver(draft.toggled(part).build())
                impact = Impact(solver.par_within(None, each))
                if par is not None and impact.par == par:
                    impact = Impact(par, routes=solver.count_routes(solver.puzzle.start, each))
            except (OutOfBudgetError, InvalidPuzzleError, RulesError):
                impact = Impact(None, known=False)
            yield part, impact
