"""The start that is farthest from a win, among those that a level's own start leads to."""

from collections.abc import Iterator
from contextlib import suppress
from sys import maxsize

from puzzles.costs import Cost
from puzzles.drafts.pack import Draft, draft_of
from puzzles.errors import InvalidPuzzleError
from puzzles.puzzle import Puzzle, State
from solvers.analysis.positions import all_positions
from solvers.budget import Budget, Meter
from solvers.generate.request import UnmetRequestError
from solvers.oracle import oracle_for

_MOST_LISTED = 2_000_000  # positions, by the generic search


def drafts_at(
    draft: Draft, puzzle: Puzzle, states: Iterator[State]
) -> Iterator[tuple[State, Draft | None]]:
    """Each with the draft that starts there, if one can. None starts with something held."""
    first = puzzle.scene(puzzle.start)
    for state in states:
        scene = puzzle.scene(state)
        yield state, draft.starting_as(scene) if scene.holdings == first.holdings else None


def hardest_start(puzzle: Puzzle, budget: Budget | None = None) -> tuple[Draft, Cost]:
    """The draft and its par. It is exact, or raises `OutOfBudgetError` or `UnmetRequestError`."""
    meter = Meter(budget)
    positions = all_positions(puzzle, meter, _MOST_LISTED, maxsize)
    own = draft_of(puzzle)
    own_par = positions.cost_to_win(puzzle.start)
    if own_par is None:
        raise UnmetRequestError("has no harder start for a level that can't be won")
    for state, draft in drafts_at(own, puzzle, positions.farthest_first()):
        meter.tick(positions.size, 0)
        par = positions.cost_to_win(state)
        if par is None or par <= own_par:
            break
        # A scene may not show all of a state, so the level must be seen to have that par.
        with suppress(InvalidPuzzleError):
            if draft and _par_of(draft.build(), meter) == par:
                return draft, par
    return own, own_par


def _par_of(puzzle: Puzzle, meter: Meter) -> Cost | None:
    return oracle_for(puzzle).cost_to_win(puzzle.start, meter)
