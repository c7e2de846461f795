"""A textbook search, recorded so that it can be watched in both directions."""

from bisect import bisect_left, bisect_right
from collections import defaultdict

from puzzles.costs import Cost
from puzzles.puzzle import Puzzle, State
from puzzles.scene import Place
from solvers.textbook.method import Method
from solvers.textbook.searches import Effect, QueueEntry, Textbook, Visit


class Recording:
    """A search's visits so far. It starts with one, and `advance` adds the rest."""

    def __init__(self, puzzle: Puzzle, origin: State, method: Method) -> None:
        self.puzzle = puzzle
        self.search = Textbook(puzzle, origin, method)
        self.visits: list[Visit] = []
        self.route: list[QueueEntry] | None = None  # from the origin, once a win is visited
        self._searching = iter(self.search)
        # Each cost that was set: at which visit, and for which state.
        self._settings: list[tuple[int, State, Cost]] = [(0, origin, 0)]
        # For each cell or room, the visits at which a state there joined the queue, and left it.
        self._joined: defaultdict[Place, list[int]] = defaultdict(list)
        self._left: defaultdict[Place, list[int]] = defaultdict(list)
        for place in puzzle.whereabouts(origin):
            self._joined[place].append(0)
        self.advance()

    def advance(self) -> None:
        """Record one more visit, if there is one."""
        if not (visit := next(self._searching, None)):
            return
        now = len(self.visits)
        self.visits.append(visit)
        for effect, state, cost, _ in visit.relaxations:
            if effect is not Effect.SKIPPED:
                self._settings.append((now, state, cost))
            if effect is Effect.ADDED:
                for place in self.puzzle.whereabouts(state):
                    self._joined[place].append(now)
        for place in self.puzzle.whereabouts(visit.state):
            self._left[place].append(now)
        if visit.is_win:
            self.route = [visit.entry]
            while (parent := self.route[-1].parent) is not None:
                self.route.append(self.visits[parent].entry)
            self.route.reverse()

    def costs(self, now: int, most: int) -> dict[State, Cost]:
        """The least costs known after visit `now`, of the states that were last reached."""
        end = bisect_right(self._settings, now, key=lambda setting: setting[0])
        return {state: cost for _, state, cost in self._settings[max(end - most, 0) : end]}

    def counts(self, place: Place, now: int) -> tuple[int, int]:
        """The visited and the waiting states that have a piece here, after visit `now`."""
        visited = bisect_right(self._left.get(place, ()), now)
        return visited, max(bisect_right(self._joined.get(place, ()), now) - visited, 0)

    def first_visit(self, place: Place) -> Visit:
        """With a piece here. There must have been one."""
        return self.visits[self._left[place][0]]

    def earlier_visit(self, place: Place, now: int) -> Visit | None:
        """The latest before visit `now` with a piece here."""
        times = self._left.get(place, [])
        before = bisect_left(times, now)
        return self.visits[times[before - 1]] if before else None

    def layer(self, now: int) -> Cost:
        """What the queue goes by: the cost, or for A* the cost plus the bound."""
        return max(self.visits[now].entry.priority, self.visits[now].cost)

    def layer_start(self, now: int) -> int:
        """The first of the visits in a row that share this one's layer."""
        return next((at + 1 for at in range(now, -1, -1) if self.layer(at) != self.layer(now)), 0)
