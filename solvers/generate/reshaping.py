"""A level made harder or simpler by the generator's climb, for the editor."""

from puzzles.drafts.pack import Draft, draft_of
from puzzles.puzzle import Puzzle
from puzzles.registry import kind_of
from solvers.analysis.difficulty import score_of
from solvers.budget import Budget
from solvers.generate.maker import generate
from solvers.generate.request import LevelRequest, UnmetRequestError
from solvers.solver import Solver

_EFFORT = 0.3
_EASING = 25  # points, the most that one step takes off


def harder(puzzle: Puzzle, seed: str, budget: Budget) -> Draft:
    """It scores higher, and is no shorter. Raises `UnmetRequestError`."""
    if Solver(puzzle).par_within(None, budget) is None:
        raise UnmetRequestError("has nothing harder than a level that can't be won")
    return draft_of(generate(_request(puzzle, seed), budget).puzzle)


def simpler(puzzle: Puzzle, seed: str, budget: Budget) -> Draft:
    """It scores lower. Raises `UnmetRequestError`."""
    before = score_of(puzzle, budget)
    if before > _EASING:
        scores = range(before - _EASING, before - 5)
        request = _request(puzzle, seed)._replace(scores=scores, effort=_EFFORT / 3)
        made = generate(request, budget).puzzle
        if score_of(made, budget) < before:
            return draft_of(made)
    raise UnmetRequestError("found no simpler puzzle like that one")


def _request(puzzle: Puzzle, seed: str) -> LevelRequest:
    return LevelRequest(kind_of(puzzle), seed, origin=puzzle, effort=_EFFORT)
