"""The searches as a textbook has them, a visit at a time, with all that each visit does."""

from bisect import bisect_left, insort
from collections.abc import Hashable, Iterator
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from puzzles.costs import Cost
from puzzles.puzzle import Outcome, Puzzle, State, Step
from solvers.textbook.method import Method

MOST_STATES = 120_000  # takes in a 300x300 board
_MOST_MOVES = 1_000_000
QUEUE_KEPT = 20


class Effect(Enum):
    """What comes of trying a move."""

    ADDED = auto()
    IMPROVED = auto()
    SKIPPED = auto()


class QueueEntry(NamedTuple):
    """A state in the queue. The first three fields give its order."""

    priority: Cost
    tiebreak: Cost
    arrival: int
    state: State
    cost: Cost
    parent: int | None  # the visit that led here, from 0
    move: str | None


class Relaxation(NamedTuple):
    """One move that is tried, against what was known of where it leads."""

    effect: Effect
    state: State
    cost: Cost
    rival: QueueEntry | None  # under "visited by place", its state may be another


class Visit(NamedTuple):
    """The search taking one state from its queue, and what came of it."""

    entry: QueueEntry
    relaxations: tuple[Relaxation, ...]
    frontier: int  # the queue's length afterwards
    queue: tuple[QueueEntry, ...]  # its head
    is_win: bool

    @property
    def state(self) -> State:
        return self.entry.state

    @property
    def cost(self) -> Cost:
        return self.entry.cost


class Textbook:
    """Iterate it once. It ends at the first win, an empty queue, or its limit."""

    def __init__(self, puzzle: Puzzle, origin: State, method: Method) -> None:
        self.puzzle = puzzle
        self.method = method.settled_for(puzzle)
        self.is_over = self.is_cut_short = False
        self._pieces = len(puzzle.whereabouts(origin))
        self._arrivals = count()
        self._queue: list[QueueEntry] = []  # kept sorted, so that it can be shown in order
        self._best: dict[Hashable, QueueEntry] = {}
        self._add(origin, 0, None, None)

    def _mark(self, state: State) -> Hashable:
        """What "visited" remembers. A game that ends with a piece's fall has no place left."""
        if self.method.visited == "state" or not (places := self.puzzle.whereabouts(state)):
            return state
        has_fallen = (
            len(places) < self._pieces and self.puzzle.outcome(state) is not Outcome.PLAYING
        )
        return state if has_fallen else ("place", places[0])

    def _add(self, state: State, cost: Cost, parent: int | None, move: str | None) -> None:
        priority = 0 if self.method.search == "bfs" else cost
        tiebreak: Cost = 0
        if self.method.search == "astar":  # among equals, the one that has come farthest
            priority = cost + self.puzzle.lower_bound(state)
            tiebreak = -cost
        entry = QueueEntry(priority, tiebreak, next(self._arrivals), state, cost, parent, move)
        self._best[self._mark(state)] = entry
        insort(self._queue, entry)

    def _relax(self, visit: int, spent: Cost, step: Step) -> Relaxation:
        cost = spent + step.cost
        rival = self._best.get(self._mark(step.state))
        if rival and (cost >= rival.cost or self.method.search == "bfs"):
            return Relaxation(Effect.SKIPPED, step.state, cost, rival)
        if rival and self._queue[(at := bisect_left(self._queue, rival)) : at + 1] == [rival]:
            del self._queue[at]
        self._add(step.state, cost, visit, step.move)
        return Relaxation(Effect.IMPROVED if rival else Effect.ADDED, step.state, cost, rival)

    def __iter__(self) -> Iterator[Visit]:
        queue = self._queue
        moves = 0
        for number in count():
            entry = queue.pop(0)
            steps = self.puzzle.steps(entry.state)
            tried = tuple(self._relax(number, entry.cost, step) for step in steps)
            is_win = not steps and self.puzzle.outcome(entry.state) is Outcome.WON
            moves += len(steps)
            is_full = len(self._best) >= MOST_STATES or moves >= _MOST_MOVES
            self.is_cut_short = is_full and bool(queue) and not is_win
            self.is_over = is_win or is_full or not queue
            yield Visit(entry, tried, len(queue), tuple(queue[:QUEUE_KEPT]), is_win)
            if self.is_over:
                return
