"""The climb. Its length is counted in positions and never in seconds, so a seed fixes the result.

Any position of a game can be a level's start. So each draft is solved whole and judged by its
deepest position, and a smaller par or score is had by starting further along that route.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any, NamedTuple

from puzzles.costs import Cost
from puzzles.drafts.pack import Draft, draft_of
from puzzles.errors import InvalidPuzzleError, RulesError
from puzzles.puzzle import Puzzle, State, Step, cost_of
from puzzles.spec import GridSpec
from solvers.analysis.difficulty import first_route, points
from solvers.budget import Budget, Meter, OutOfBudgetError
from solvers.generate.mutators import Mutator
from solvers.generate.request import LevelRequest, UnmetRequestError
from solvers.oracle import Oracle, oracle_for
from solvers.search import Costs, tabulate

_WORK = 1_000_000  # positions, after which a request is given up
_POLISH = 40_000  # positions spent on making an exact par more misleading
_OVERHEAD = 25  # what a draft costs besides its positions
_MOST_TABULATED = 20_000
_MOST_STATES = 300_000
_MOST_TRIED = 3_000  # positions of a rules file's table, before searches take its place
_CHECKING = 3  # how many times as much those positions cost
_LEAST_PAR = 3  # of a rules file's level
_PATIENCE = 400  # drafts without a gain, before a fresh start


class Candidate(NamedTuple):
    """`draft` starts where `puzzle` stands at `origin`."""

    draft: Draft
    puzzle: Puzzle
    origin: State
    route: list[Step]
    points: list[int]
    faults: int = 0  # the demands that it does not meet

    @property
    def par(self) -> Cost:
        return cost_of(self.route)

    @property
    def score(self) -> int:
        return sum(self.points)


class Climb:
    """Edits a draft at random, and keeps each edit that leaves it no lower."""

    def __init__(self, request: LevelRequest, mutator: Mutator[Any], budget: Budget) -> None:
        self._request = request
        self._band = request.band
        self._mutator = mutator
        states = _MOST_STATES // (10 if request.kind.rules_file else 1)
        self._solving = Budget(seconds=inf, states=states, cancelled=budget.cancelled)
        self._has_solved = False
        self._refusal = ""
        self.best: Candidate | None = None  # of those that meet the request, so far
        self._mistake: RulesError | None = None
        self._meter = Meter(replace(budget, seconds=inf))
        self._work = 0
        self._allowance = _WORK * request.effort
        # Aim into the band, or every puzzle would sit at its very bottom.
        self._aim = self._band.start + min(len(self._band), 40) // 2 if self._band else 0

    def run(self) -> Candidate:
        current: Candidate | None = None
        stale = 0
        while self._work < self._allowance:
            self._meter.tick(self._work, self._work / self._allowance)
            fresh = current is None or stale > _PATIENCE
            draft = self._edited(current) if current and not fresh else None
            candidate = self._examine(draft or self._fresh(), deepest=True)
            gains = candidate and (
                not current or fresh or self._height(candidate) > self._height(current)
            )
            stale = 0 if gains else stale + 1
            if not candidate or (
                current and not gains and self._height(candidate) < self._height(current)
            ):
                continue
            current = candidate
            if (found := self._cut(candidate)) and (
                not self.best or self._is_better(found, self.best)
            ):
                self.best = found
            if self.best and self._is_enough(self.best):
                break
        if self._mistake and not self._has_solved:
            raise self._mistake
        if self.best is None:
            raise UnmetRequestError(self._shortfall())
        return self._pruned(self.best)

    def _is_better(self, found: Candidate, best: Candidate) -> bool:
        return found.score > best.score

    def _is_enough(self, best: Candidate) -> bool:
        is_polished = self._work > _POLISH * self._request.effort
        return is_polished or bool(self._band and best.score >= self._aim)

    def _edited(self, current: Candidate) -> Draft:
        draft: Draft = self._mutator.edited(current.draft)
        return draft

    def _fresh(self) -> Draft:
        draft: Draft = self._mutator.fresh()
        return draft

    def _height(self, candidate: Candidate) -> tuple[Cost, ...]:
        par = self._request.par
        if par and candidate.par < par:
            return (candidate.par,)  # with no tie-break, it drifts across a plateau
        return par or 0, candidate.score + 2 * len(candidate.route)

    def _meets(self, par: Cost, score: int) -> bool:
        request = self._request
        in_band = not self._band or score in self._band
        # With many moves to choose from, even a win in one scores as misleading.
        is_slight = request.kind.rules_file and request.par is None and par < _LEAST_PAR
        return in_band and request.par in (None, par) and not is_slight

    def _cut(self, candidate: Candidate) -> Candidate | None:
        """The longest tail of the route that meets the request, as a level of its own."""
        par = candidate.par
        score = candidate.score
        state = candidate.origin
        for index, step in enumerate(candidate.route):
            if self._meets(par, score):
                draft = self._mutator.starting_at(
                    draft_of(candidate.puzzle), candidate.puzzle.scene(state)
                )
                found = self._examine(draft) if draft else None
                if found and self._meets(found.par, found.score):
                    return found
            par = par - step.cost
            score = score - candidate.points[index]
            state = step.state
        return None

    def _examine(self, draft: Draft, deepest: bool = False) -> Candidate | None:
        """None if it is not valid, can't be won, or is too large to tell."""
        self._work += _OVERHEAD
        try:
            puzzle = draft.build()
            origin = puzzle.start
            (cost_to_win, table) = self._costs(puzzle)
            if table and deepest:
                draft, origin = self._deepest_start(draft, puzzle, table)
            route = first_route(puzzle, origin, cost_to_win)
            scores = points(puzzle, origin, route, cost_to_win)
            candidate = Candidate(draft, puzzle, origin, route, scores)
            faults = self._faults(candidate, cost_to_win) if route else 0
        except OutOfBudgetError:
            self._work += self._solving.states
            return None
        except (InvalidPuzzleError, RulesError) as error:
            self._mistake = error if isinstance(error, RulesError) else self._mistake
            self._refusal = str(error)
            return None
        self._has_solved = True
        return candidate._replace(faults=faults) if route else None

    def _faults(self, candidate: Candidate, cost_to_win: Callable[[State], Cost | None]) -> int:
        return 0

    def _costs(self, puzzle: Puzzle) -> tuple[Callable[[State], Cost | None], Costs | None]:
        """A look-up of costs to win, with the whole table if the puzzle is small."""
        meter = Meter(self._solving)
        if puzzle.edition:
            return self._costs_unbounded(puzzle, meter, _CHECKING)
        spec = self._request.kind.spec
        if isinstance(spec, GridSpec) and (spec.joins or spec.overlaps):  # their bounds are loose
            return self._costs_unbounded(puzzle, meter, _CHECKING)
        if puzzle.state_bound <= _MOST_TABULATED:
            table = tabulate(puzzle, meter)
            self._work += len(table)
            return table.get, table
        self._work += min(puzzle.state_bound // 20, _WORK // 60)
        return partial(_oracle(puzzle).cost_to_win, meter=meter), None

    def _costs_unbounded(
        self, puzzle: Puzzle, meter: Meter, weight: int
    ) -> tuple[Callable[[State], Cost | None], Costs | None]:
        """For a puzzle whose size shows only in trying. A position costs `weight` of work."""
        with suppress(OutOfBudgetError):
            table = tabulate(puzzle, Meter(replace(self._solving, states=_MOST_TRIED)))
            self._work += weight * len(table)
            return table.get, table
        self._work += weight * _MOST_TRIED
        oracle = _oracle(puzzle)
        oracle.may_trust_the_rules = True

        def cost_to_win(state: State) -> Cost | None:
            meter.states = 0
            cost = oracle.cost_to_win(state, meter)
            self._work += meter.states
            return cost

        return cost_to_win, None

    def _deepest_start(self, draft: Draft, puzzle: Puzzle, table: Costs) -> tuple[Draft, State]:
        for state in sorted(filter(table.get, table), key=lambda state: -(table[state] or 0)):
            if moved := self._mutator.starting_at(draft, puzzle.scene(state)):
                return moved, state
        return draft, puzzle.start

    def _pruned(self, candidate: Candidate) -> Candidate:
        """Take out whatever changes neither par nor how misleading it is."""
        deadline = self._work + _WORK // 3
        before = None
        while before is not candidate:
            before = candidate
            for index in reversed(range(self._mutator.parts(candidate.draft))):
                self._meter.tick(self._work, 1)
                draft = (
                    self._mutator.simpler(candidate.draft, index) if self._work < deadline else None
                )
                if (other := draft and self._examine(draft)) and self._is_as_good(other, candidate):
                    candidate = other
        return candidate

    def _is_as_good(self, simpler: Candidate, candidate: Candidate) -> bool:
        is_alike = simpler.par == candidate.par and simpler.score >= candidate.score
        return is_alike and self._meets(simpler.par, simpler.score)

    def _shortfall(self) -> str:
        request = self._request
        if self._refusal and not self._has_solved:
            return f"found no board that the rules accept; the last: {self._refusal}"
        wanted = [] if request.par is None else [f"par {request.par}"]
        if self._band:
            wanted.append(f"{request.difficulty or 'medium'} difficulty")
        wanted += ["one optimal route"] if request.is_unique else []
        wanted += [f"a need of {name}" for name in request.ideas]
        what = f"of {' and '.join(wanted)}" if wanted else "more misleading than that one"
        return f"found no puzzle {what}; try another {'' if request.origin else 'size or '}seed"


def _oracle(puzzle: Puzzle) -> Oracle:
    """A seed's puzzle depends on the count of states that each search holds, so none is packed."""
    return oracle_for(puzzle, may_use_arrays=False)
