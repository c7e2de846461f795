"""Solves and scores drafts, and counts the work in positions, so that a seed fixes the result."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.drafts.pack import Draft
from puzzles.errors import InvalidPuzzleError, RulesError
from puzzles.grids.tiles import Idea
from puzzles.puzzle import Puzzle, State, Step, cost_of
from puzzles.registry import kind_of
from solvers.analysis.difficulty import (
    MOST_LISTED,
    MOST_PACKED,
    CostToWin,
    first_route,
    positions_to_score,
    score,
)
from solvers.analysis.positions import FEW, ListedPositions, Positions
from solvers.budget import Budget, Meter, OutOfBudgetError
from solvers.oracle import oracle_for

_OVERHEAD = 25  # what a draft costs besides its positions
_PACKED_A_LISTED = 20  # positions of the array search that take as long as one of the generic one
_MOST_REMEMBERED = 200  # drafts; on a small board, edits often come to the same one
_MOST_IF_SMALL = 8_000  # positions
_FIRST_LIMIT = 600  # positions, of a rules file's draft
_WORK_A_POSITION = 25  # by which that limit grows
_WORK_WITHOUT_A_WIN = 15_000  # after which the rules are taken to have no small puzzles
_MOST_SEARCHED = 30_000  # positions, for a puzzle that has too many to list
_MOST_SEARCHED_FAST = 300_000  # the same, for a built-in kind's searches


class Candidate(NamedTuple):
    """A draft that can be won."""

    draft: Draft
    puzzle: Puzzle
    route: Sequence[Step]
    score: int
    cost_to_win: CostToWin
    positions: Positions | None  # unless there are too many

    @property
    def par(self) -> Cost:
        return cost_of(self.route)

    @property
    def forks(self) -> int:
        """The positions of its route from which another move is as good."""
        count = 0
        state = self.puzzle.start
        left = self.par
        for taken in self.route:
            steps = self.puzzle.steps(state)
            count += sum(self.cost_to_win(step.state) == left - step.cost for step in steps) > 1
            state = taken.state
            left -= taken.cost
        return count


class Examiner:
    """It keeps the rules' last reason for refusing a draft, in case they refuse them all."""

    def __init__(self, budget: Budget, keeps_it_small: bool) -> None:
        """With `keeps_it_small`, it passes over drafts that have many positions."""
        self._keeps_it_small = keeps_it_small
        self._budget = Budget(seconds=inf, cancelled=budget.cancelled)
        self._expects_many = False
        self._has_a_small_win = False
        self._remembered = lru_cache(_MOST_REMEMBERED)(self._examine)
        self.work = 0
        self.has_solved = False
        self.refusal = ""
        self.mistake: RulesError | None = None

    def examine(self, draft: Draft) -> Candidate | None:
        """None if it is not valid, can't be won, or is too large to tell."""
        self.work += _OVERHEAD
        return self._remembered(draft)

    def _examine(self, draft: Draft) -> Candidate | None:
        try:
            puzzle = draft.build()
            limit = self._limit(puzzle)
            positions = self._positions(puzzle, limit or MOST_PACKED)
            if not positions and limit:
                return None
            cost_to_win = positions.cost_to_win if positions else self._searcher(puzzle)
            route = first_route(puzzle, puzzle.start, cost_to_win)
            points = score(puzzle, route, cost_to_win, positions)
        except OutOfBudgetError:
            self.work += _MOST_SEARCHED
            return None
        except (InvalidPuzzleError, RulesError) as error:
            self.mistake = error if isinstance(error, RulesError) else self.mistake
            self.refusal = str(error)
            return None
        self.has_solved = True
        self._has_a_small_win |= bool(limit and route)
        return Candidate(draft, puzzle, route, points, cost_to_win, positions) if route else None

    def _limit(self, puzzle: Puzzle) -> int | None:
        """A draft with more positions is passed over.

        A rules file's are slow to list, so its limit starts low, and grows until it is lifted.
        """
        if not self._keeps_it_small:
            return None
        if not kind_of(puzzle).rules_file:
            return _MOST_IF_SMALL
        if self.work > _WORK_WITHOUT_A_WIN and not self._has_a_small_win:
            return None
        limit = _FIRST_LIMIT + self.work // _WORK_A_POSITION
        return limit if limit < MOST_LISTED else None

    def _positions(self, puzzle: Puzzle, most: int) -> Positions | None:
        positions = positions_to_score(puzzle, Meter(self._budget), self._expects_many, most)
        if positions is None and kind_of(puzzle).rules_file:
            self.work += min(most, MOST_LISTED)
        elif positions is None:
            self.work += most // _PACKED_A_LISTED
        elif isinstance(positions, ListedPositions):
            self.work += positions.size
        else:
            self.work += FEW + positions.size // _PACKED_A_LISTED
        self._expects_many = positions is None or positions.size > FEW
        return positions

    def _searcher(self, puzzle: Puzzle) -> CostToWin:
        oracle = oracle_for(puzzle)
        oracle.may_trust_the_rules = True
        most = _MOST_SEARCHED if kind_of(puzzle).rules_file else _MOST_SEARCHED_FAST
        meter = Meter(replace(self._budget, states=most))

        def cost_to_win(state: State) -> Cost | None:
            self.work += _OVERHEAD
            return oracle.cost_to_win(state, meter)

        return cost_to_win

    def spare_ways(self, candidate: Candidate, idea: Idea) -> int | None:
        """How many ways of doing without the idea leave its par as it is; None if it has none."""
        others = [draft.build() for draft in candidate.draft.lacking(idea)]
        return sum(self._has_par(other, candidate) for other in others) if others else None

    def _has_par(self, puzzle: Puzzle, candidate: Candidate) -> bool:
        self.work += _OVERHEAD + min(candidate.positions.size if candidate.positions else FEW, FEW)
        par = candidate.par
        try:
            return oracle_for(puzzle).cost_to_win(puzzle.start, Meter(self._budget), par) == par
        except OutOfBudgetError:
            return True
