"""The pars of a pack's levels, found one after another while the pack's list is on show."""

from dataclasses import replace
from functools import partial

from puzzles.drafts.pack import Draft, LevelDraft
from puzzles.errors import InvalidPuzzleError, RulesError
from solvers.budget import Budget, OutOfBudgetError
from solvers.solver import Solver
from tui.background import Background

_SECONDS_A_LEVEL = 2


class PackPars:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._texts: dict[Draft, str] = {}

    def text(self, level: LevelDraft) -> str:
        return self._texts.get(level.draft, "…" if level.par is None else f"{level.par:,}")

    def follow(self, levels: tuple[LevelDraft, ...]) -> None:
        if not self._background.busy:
            for draft in (level.draft for level in levels if level.draft not in self._texts):
                found = partial(self._texts.__setitem__, draft)
                return self._background.run(partial(_par_text, draft), found, wait=False)
        return None

    def stop(self) -> None:
        self._background.cancel()


def _par_text(draft: Draft, budget: Budget) -> str:
    try:
        par = Solver(draft.build()).par_within(None, replace(budget, seconds=_SECONDS_A_LEVEL))
    except (InvalidPuzzleError, RulesError):
        return "draft"
    except OutOfBudgetError:
        return "?"
    return "no win" if par is None else f"{par:,}"
