"""The climb: edit a draft at random, and keep each edit that leaves it as near the request.

Any position of a game may be a level's start. So a draft that is too easy is also tried from its
farthest position, and one that is too hard from further along its route.
"""

from dataclasses import replace
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from puzzles.costs import Cost
from puzzles.drafts.pack import Draft, draft_of
from solvers.analysis.difficulty import score_of, share_of_effort
from solvers.budget import Budget, Meter, OutOfBudgetError
from solvers.generate.examiner import Candidate, Examiner
from solvers.generate.hardest import drafts_at
from solvers.generate.mutators import Mutator
from solvers.generate.request import LevelRequest, UnmetRequestError

_WORK = 600_000  # positions, after which a request is given up
_POLISH = 15_000  # positions
_PATIENCE = 250  # drafts without a gain, before a fresh start
_MOST_STARTS = 8  # of the farthest positions, that are looked at for one that a level can hold
_MOST_SHAKES = 8  # edits to the level that a climb starts from
_LEAST_MOVES = (3, 6, 8, 10)  # by grade; among many dead ends, even a win in three scores well
_GAIN = 10  # points, that a climb from a level aims to add
_INTO_THE_BAND = 3  # points; or every puzzle would sit at its very bottom
_FOR_AN_ABSENT_IDEA = 10  # faults; an idea that can be spared is one


class Height(NamedTuple):
    """How near a candidate is to the request. Each part is 0 at best, and the first counts most."""

    ideas: int
    par: Cost
    moves: int
    forks: int
    score: int


_TOP = Height(0, 0, 0, 0, 0)


class Rung(NamedTuple):
    """A candidate, with how high it is."""

    height: Height
    candidate: Candidate


class Climb:
    """Its length is counted in positions and never in seconds."""

    def __init__(self, request: LevelRequest, mutator: Mutator[Any], budget: Budget) -> None:
        self._request = request
        self._mutator = mutator
        keeps_it_small = not (request.size or request.origin)
        self._examiner = Examiner(budget, keeps_it_small)
        self._meter = Meter(replace(budget, seconds=inf))
        self._allowance = _WORK * request.effort
        self._band = request.band
        self._starts = 0
        is_free = request.par is None and not (request.size or request.rooms or request.origin)
        self._least_moves = _LEAST_MOVES[request.grade if is_free else 0]
        if request.par is not None:
            self._least_moves = 1
        margin = _INTO_THE_BAND
        if request.origin and request.par is None and not self._band:
            self._beat(draft_of(request.origin), budget)
            margin = _GAIN
        self._aim = self._band[margin:] or self._band if self._band else None
        self.best: Rung | None = None  # of those that would do, so far

    def _beat(self, origin: Draft, budget: Budget) -> None:
        """Ask for a higher score than this level's, and no fewer moves."""
        try:
            self._band = range(score_of(origin.build(), budget) + 1, 1 << 30)
        except OutOfBudgetError:
            raise UnmetRequestError("can't climb from a level with so many positions") from None
        candidate = self._examiner.examine(origin)
        self._least_moves = len(candidate.route) if candidate else 1

    def run(self) -> Candidate:
        current: Rung | None = None
        stale = 0
        deadline = self._allowance
        while self._examiner.work < deadline and not (current and current.height == _TOP):
            self._meter.tick(self._examiner.work, self._examiner.work / self._allowance)
            if stale > _PATIENCE:
                current = None
                stale = 0
            rung = self._try(self._edited(current) if current else self._fresh(), current)
            stale = 0 if rung and (not current or rung.height > current.height) else stale + 1
            current = rung or current
            if rung and self._would_do(rung) and (not self.best or rung.height > self.best.height):
                self.best = rung
                if not self._request.scores:  # it is met, and only wants to be further in its band
                    deadline = min(deadline, self._examiner.work + _POLISH)
        if self._examiner.mistake and not self._examiner.has_solved:
            raise self._examiner.mistake
        if self.best is None:
            raise UnmetRequestError(self._shortfall())
        candidate = self._pruned(self.best).candidate
        return self._examiner.examine(self._mutator.finished(candidate.draft)) or candidate

    def _fresh(self) -> Draft:
        """A level to climb from is edited more at each start, in case it can't be won."""
        origin = self._request.origin
        mutator = self._mutator
        draft: Draft = mutator.furnished(draft_of(origin)) if origin else mutator.fresh()
        for _ in range(self._starts % _MOST_SHAKES if origin else 0):
            draft = mutator.edited(draft, ())
        self._starts += 1
        return draft

    def _edited(self, current: Rung) -> Draft:
        candidate = current.candidate
        whereabouts = candidate.puzzle.whereabouts
        places = [place for step in candidate.route for place in whereabouts(step.state)]
        draft: Draft = self._mutator.edited(candidate.draft, places)
        return draft

    def _try(self, draft: Draft, current: Rung | None) -> Rung | None:
        """This draft, from its own start or a better one, unless it is lower than the current."""
        candidate = self._examiner.examine(draft)
        if not candidate:
            return None
        best = self._rung(candidate, current)
        restarted = self._restarted(candidate, current)
        other = self._examiner.examine(restarted) if restarted else None
        return (other and self._rung(other, best or current)) or best

    def _restarted(self, candidate: Candidate, current: Rung | None) -> Draft | None:
        """With a start that may be nearer the request, if it has one with all its pieces."""
        par = self._request.par
        route = candidate.route
        if par and candidate.par > par:
            states = (step.state for step in route if candidate.cost_to_win(step.state) == par)
        elif self._aim and candidate.score >= self._aim.stop:
            excess = candidate.score - self._aim[len(self._aim) // 2]
            kept = max(round(len(route) * share_of_effort(excess)), self._least_moves)
            states = (step.state for step in route[-kept - 1 : -1])
        elif candidate.positions and candidate.par != par:
            least = max(candidate.par + 1, current.candidate.par if current else 0)
            farthest = islice(candidate.positions.farthest_first(), _MOST_STARTS)
            states = (each for each in farthest if (candidate.cost_to_win(each) or 0) >= least)
        else:
            return None
        drafts = drafts_at(candidate.draft, candidate.puzzle, islice(states, _MOST_STARTS))
        keeps_the_cast = self._mutator.keeps_the_cast
        return next((d for _, d in drafts if d and keeps_the_cast(candidate.draft, d)), None)

    def _rung(self, candidate: Candidate, floor: Rung | None) -> Rung | None:
        """None if it is lower than that one. The ideas take a search each, so they come last."""
        request = self._request
        aim = self._aim
        par = candidate.par if request.par is None else request.par
        height = Height(
            ideas=0,
            par=min(candidate.par - par, par - candidate.par),
            moves=min(len(candidate.route) - self._least_moves, 0),
            forks=-candidate.forks if request.is_unique else 0,
            score=min(candidate.score - aim[0], aim[-1] - candidate.score, 0) if aim else 0,
        )
        if floor and height < floor.height:
            return None
        spare = (self._examiner.spare_ways(candidate, idea) for idea in request.wanted_ideas)
        faults = sum(_FOR_AN_ABSENT_IDEA if each is None else each for each in spare)
        if faults:  # it wanders until the ideas bite
            height = Height(-faults, 0, min(len(candidate.route) - _LEAST_MOVES[1], 0), 0, 0)
        return None if floor and height < floor.height else Rung(height, candidate)

    def _would_do(self, rung: Rung) -> bool:
        """Scores that are only an aim may be missed."""
        height, candidate = rung
        if height.ideas or height.par or height.forks or candidate.puzzle == self._request.origin:
            return False
        if self._request.scores:
            return len(candidate.route) >= min(self._least_moves, _LEAST_MOVES[0])
        return not height.moves and (not self._band or candidate.score in self._band)

    def _pruned(self, rung: Rung) -> Rung:
        """Take out whatever it can spare, with the same par and no less height."""
        deadline = self._examiner.work + self._allowance / 3
        has_shrunk = True
        while has_shrunk:
            has_shrunk = False
            for part in self._mutator.parts(rung.candidate.draft):
                if self._examiner.work > deadline:
                    return rung
                self._meter.tick(self._examiner.work, 1)
                draft = self._mutator.without(rung.candidate.draft, part)
                other = self._examiner.examine(draft) if draft else None
                if not other or other.par != rung.candidate.par:
                    continue
                simpler = self._rung(other, rung)
                if simpler and self._would_do(simpler):
                    self.best = rung = simpler
                    has_shrunk = True
        return rung

    def _shortfall(self) -> str:
        request = self._request
        if self._examiner.refusal and not self._examiner.has_solved:
            return f"found no board that the rules accept; the last: {self._examiner.refusal}"
        wanted = [] if request.par is None else [f"par {request.par}"]
        if request.band:
            wanted.append(f"{request.difficulty or 'medium'} difficulty")
        wanted += ["one optimal route"] if request.is_unique else []
        wanted += [f"a need of {name}" for name in request.ideas]
        what = f"of {' and '.join(wanted)}" if wanted else "harder than that one"
        return f"found no puzzle {what}; try another {'' if request.origin else 'size or '}seed"
