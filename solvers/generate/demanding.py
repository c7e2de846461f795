"""The climb for a request with demands: ideas to need, one optimal route, a level to start from.

A later position of such a level is seldom a start, and may not need its ideas. So this climb takes
each draft as it stands, and steers toward the par or score instead of cutting a longer route.
"""

from collections.abc import Callable
from typing import Any

from puzzles.costs import Cost
from puzzles.drafts.grid import GridDraft
from puzzles.drafts.pack import Draft, draft_of
from puzzles.puzzle import Puzzle, State
from solvers.analysis.difficulty import score_of
from solvers.budget import Budget, Meter, OutOfBudgetError
from solvers.generate.climb import Candidate, Climb
from solvers.generate.idea_mutator import IdeaMutator
from solvers.generate.mutators import Mutator
from solvers.generate.request import LevelRequest, UnmetRequestError
from solvers.oracle import SearchOracle
from solvers.search import Costs
from solvers.solver import Solver

_POINTS_A_MOVE = 3  # what a move must add to the score to be worth having
_POINTS_A_PART = 1  # and a wall, tile or road
_LEAST_SIDE = 3
_MOST_SHAKES = 8  # edits to the level that a climb starts from
_LEAST_MOVES = (3, 6, 8, 10)  # by grade
_FOR_A_SPARE_IDEA, _FOR_AN_ABSENT_IDEA = 2, 20  # faults; a second optimal route is one


class DemandingClimb(Climb):
    """Of two drafts that are as misleading, it prefers the shorter and barer."""

    def __init__(self, request: LevelRequest, mutator: Mutator[Any], budget: Budget) -> None:
        super().__init__(request, mutator, budget)
        self._to_beat = self._starts = -1
        # Among many dead ends, even a win in three scores as misleading.
        is_free = request.par is None and not (request.size or request.rooms or request.origin)
        self._least_moves = _LEAST_MOVES[request.grade] if is_free else 0
        if request.origin and request.par is None and not self._band:
            try:
                self._to_beat = score_of(request.origin, self._solving)
                self._least_moves = len(Solver(request.origin).solve(budget=self._solving).steps)
            except OutOfBudgetError:
                raise UnmetRequestError("can't climb from a level with so many positions") from None

    def _edited(self, current: Candidate) -> Draft:
        mutator = self._mutator
        draft = current.draft
        if current.faults and isinstance(mutator, IdeaMutator) and isinstance(draft, GridDraft):
            places = (place for s in current.route for place in current.puzzle.whereabouts(s.state))
            return mutator.edited_along(
                draft, [cell for cell in places if not isinstance(cell, int)]
            )
        return super()._edited(current)

    def _fresh(self) -> Draft:
        """A level that can't be won is edited more and more, until it can."""
        if not self._request.origin:
            return super()._fresh()
        draft: Draft = self._mutator.furnished(draft_of(self._request.origin))
        self._starts += 1
        for _ in range(self._starts % _MOST_SHAKES):
            draft = self._mutator.edited(draft)
        return draft

    def _height(self, candidate: Candidate) -> tuple[Cost, ...]:
        par = self._request.par
        score = candidate.score
        if candidate.faults >= _FOR_A_SPARE_IDEA:  # it wanders until the ideas bite
            return -candidate.faults, min(len(candidate.route), _LEAST_MOVES[1])
        if par and candidate.par != par:
            return -candidate.faults, min(candidate.par - par, par - candidate.par)
        if len(candidate.route) < self._least_moves:
            return -candidate.faults, len(candidate.route) - self._least_moves, score
        if self._band and score not in self._band:
            return -candidate.faults, 0, -abs(score - self._aim)
        parts = sum(1 for _ in candidate.draft.removable())
        price = _POINTS_A_MOVE * len(candidate.route) + _POINTS_A_PART * parts
        return -candidate.faults, 0, 0, score - price

    def _is_met(self, candidate: Candidate) -> bool:
        is_new = candidate.puzzle != self._request.origin and candidate.score > self._to_beat
        is_sound = not candidate.faults and len(candidate.route) >= self._least_moves
        return is_new and is_sound and self._meets(candidate.par, candidate.score)

    def _cut(self, candidate: Candidate) -> Candidate | None:
        """Scores that are only an aim may be missed."""
        will_do = self._request.scores and not candidate.faults and len(candidate.route) > 2
        return candidate if will_do or self._is_met(candidate) else None

    def _is_better(self, found: Candidate, best: Candidate) -> bool:
        return self._height(found) > self._height(best)

    def _is_enough(self, best: Candidate) -> bool:
        return self._is_met(best) and super()._is_enough(best)

    def _pruned(self, candidate: Candidate) -> Candidate:
        """A board whose size was left open also loses the edges that it can spare."""
        candidate = super()._pruned(candidate)
        if isinstance(candidate.draft, GridDraft) and not (
            self._request.size or self._request.origin
        ):
            for side in ("top", "bottom", "left", "right"):
                while smaller := self._trimmed(candidate, side):
                    candidate = smaller
        return super()._pruned(candidate)

    def _trimmed(self, candidate: Candidate, side: str) -> Candidate | None:
        draft = candidate.draft
        assert isinstance(draft, GridDraft)
        if min(draft.rows, draft.columns) <= _LEAST_SIDE:
            return None
        smaller = draft.resized(**{side: -1})
        other = self._examine(smaller) if len(smaller.pieces) == len(draft.pieces) else None
        return other if other and self._is_as_good(other, candidate) else None

    def _is_as_good(self, simpler: Candidate, candidate: Candidate) -> bool:
        keeps_its_sting = self._band or simpler.score >= candidate.score
        is_as_near = not simpler.faults and self._height(simpler) > self._height(candidate)
        is_good = self._is_met(simpler) or (is_as_near and not self._is_met(candidate))
        return simpler.par == candidate.par and bool(keeps_its_sting) and is_good

    def _deepest_start(self, draft: Draft, puzzle: Puzzle, table: Costs) -> tuple[Draft, State]:
        return draft, puzzle.start

    def _costs(self, puzzle: Puzzle) -> tuple[Callable[[State], Cost | None], Costs | None]:
        """With tiles, the bound on a puzzle's positions is far above their number."""
        return self._costs_unbounded(puzzle, Meter(self._solving), weight=1)

    def _faults(self, candidate: Candidate, cost_to_win: Callable[[State], Cost | None]) -> int:
        faults = 0
        for idea in self._request.wanted_ideas:
            others = candidate.draft.lacking(idea)
            spare = sum(self._has_par(other, candidate.par) for other in others)
            faults += _FOR_A_SPARE_IDEA * spare if others else _FOR_AN_ABSENT_IDEA
        return faults + (self._request.is_unique and not _is_unique(candidate, cost_to_win))

    def _has_par(self, draft: Draft, par: Cost) -> bool:
        puzzle = draft.build()
        meter = Meter(self._solving)
        return SearchOracle(puzzle).cost_to_win(puzzle.start, meter, within=par) == par


def _is_unique(candidate: Candidate, cost_to_win: Callable[[State], Cost | None]) -> bool:
    left = candidate.par
    for state, taken in zip(
        [candidate.origin, *(step.state for step in candidate.route)], candidate.route, strict=False
    ):
        steps = candidate.puzzle.steps(state)
        if sum(cost_to_win(step.state) == left - step.cost for step in steps) > 1:
            return False
        left -= taken.cost
    return True
