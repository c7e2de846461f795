"""The generic search, recorded a visit at a time so that it can be watched in both directions."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import islice, pairwise
from typing import NamedTuple

from puzzles.puzzle import Outcome, Puzzle, State, Step
from puzzles.scene import Place
from solvers.search import Search

MOST_STATES = 120_000  # takes in a 300x300 board, and about 100 MB
QUEUE_SHOWN = 4


class Visit(NamedTuple):
    """The search taking one state from its queue, and what came of it."""

    state: State
    cost: int
    added: int  # states that it put in the queue
    improved: int  # states in the queue that it reaches more cheaply
    repeated: int  # moves that lead where the search has been
    reached: int  # states so far, visited or waiting
    queue: tuple[tuple[int, State], ...]  # its head afterwards


class Recording:
    """A search's visits so far. It starts with one, and `advance` adds the rest."""

    def __init__(self, puzzle: Puzzle, origin: State) -> None:
        self.puzzle = puzzle
        self.visits: list[Visit] = []
        self.route: list[Step] | None = None  # once a win is visited
        self.is_over = self.is_cut_short = False
        self._search = Search(puzzle, origin)
        self._searching = iter(self._search)
        self._seen = {origin}
        # For each cell or room, the visits at which a state there joined the queue, and left it.
        self._joined: defaultdict[Place, list[int]] = defaultdict(list)
        self._left: defaultdict[Place, list[int]] = defaultdict(list)
        for place in puzzle.whereabouts(origin):
            self._joined[place].append(0)
        self.advance()

    def advance(self) -> None:
        """Record one more visit."""
        if self.is_over:
            return
        cost, state, steps = next(self._searching)
        search, now = self._search, len(self.visits)
        added = improved = 0
        for step in steps:
            if step.state not in self._seen:
                self._seen.add(step.state)
                added += 1
                for place in self.puzzle.whereabouts(step.state):
                    self._joined[place].append(now)
            elif not self.puzzle.unit_cost:
                improved += search.arrival(step.state)[1] == state
        for place in self.puzzle.whereabouts(state):
            self._left[place].append(now)
        queue = tuple(islice(search.waiting(), QUEUE_SHOWN))
        repeated = len(steps) - added - improved
        self.visits.append(Visit(state, cost, added, improved, repeated, search.size, queue))
        if not steps and self.puzzle.outcome(state) is Outcome.WON:
            self.route = self._trace(state)
        is_exhausted = search.size == len(self.visits)
        self.is_cut_short = search.size >= MOST_STATES and self.route is None and not is_exhausted
        self.is_over = self.route is not None or is_exhausted or self.is_cut_short

    def _trace(self, win: State) -> list[Step]:
        states = [state for state, _ in self._search.lineage(win)][::-1]
        return [
            next(step for step in self.puzzle.steps(before) if step.state == after)
            for before, after in pairwise(states)
        ]

    def counts(self, place: Place, now: int) -> tuple[int, int]:
        """The visited and the waiting states that have a piece here, after visit `now`."""
        visited = bisect_right(self._left.get(place, ()), now)
        return visited, bisect_right(self._joined.get(place, ()), now) - visited

    def first_visit(self, place: Place) -> Visit:
        """The cheapest with a piece here. There must have been one."""
        return self.visits[self._left[place][0]]

    def earlier_visit(self, place: Place, now: int) -> Visit | None:
        """The latest before visit `now` with a piece here."""
        times = self._left.get(place, [])
        before = bisect_left(times, now)
        return self.visits[times[before - 1]] if before else None

    def layer_start(self, cost: int) -> int:
        """The first visit so far that costs this much or more."""
        return bisect_left(self.visits, cost, key=lambda visit: visit.cost)
