"""Dijkstra's search, or breadth first, straight on a rules file's own methods.

A state waits in the bucket of its cost plus 1, as one that is not won needs at least 1 more. So a
win is seen as it is reached, and is the best once no bucket lies below it.

A file's `lower_bound` does not steer the search, as a slip in it would make par wrong and no check
short of this search could tell. It only prunes dead ends, and only once the search is large.
The generator alone has it steer, as A*, since the level that it ends with is solved again.
"""

from collections.abc import Hashable, Iterator
from math import inf
from sys import getsizeof
from typing import Any

from puzzles.errors import RulesError
from puzzles.puzzle import Outcome, State
from puzzles.rules_files.puzzle import RulesPuzzle
from puzzles.rules_files.referee import Referee
from solvers.budget import BYTES_A_STATE, CancelledError, Meter, OutOfBudgetError
from solvers.oracle import Oracle
from solvers.search import Frontier

_Way = tuple[int, Hashable, Any]  # the cost of reaching a state, that state, and the way before it
_OVERHEAD = 150  # bytes of our own, for each state
_MOST_BETWEEN_CHECKS = 1024
_UNPRUNED = 200_000  # states, within which a search needs no dead ends pruned
_MOST_PARTS = 200  # of a state, that are weighed


class RulesOracle(Oracle):
    """The search trusts the file. If anything goes wrong, the referee finds the line at fault."""

    is_quick = False

    def __init__(self, puzzle: RulesPuzzle) -> None:
        super().__init__(puzzle)
        self._referee = puzzle.referee
        self._known: dict[Hashable, int | None] = {}

    def recall(self, state: State) -> int | None:
        return self._known.get(state[0])

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        if state[0] not in self._known:
            outcome = self.puzzle.outcome(state)
            if outcome is Outcome.PLAYING:
                self._search(state[0], meter, inf if within is None else within)
            else:
                self._known[state[0]] = 0 if outcome is Outcome.WON else None
        return self.recall(state)

    def _search(self, origin: Hashable, meter: Meter, within: float) -> None:
        referee = self._referee
        search = _Search(referee, meter, self.may_trust_the_rules)
        try:
            win = search.run(origin, within)
        except (CancelledError, OutOfBudgetError, MemoryError, RulesError):
            raise
        except (Exception, SystemExit) as error:
            for _, _, after in referee.moves(search.latest):
                referee.outcome(after)
            raise referee.definition.script.blame(error) from error
        if win and win[0] <= within:
            self._learn(win)
        elif not win and search.is_exhausted:
            self._known = dict.fromkeys(search.ways) | self._known

    def _learn(self, win: _Way) -> None:
        """Keep a best route's costs, once the referee has seen it and its bounds hold."""
        referee = self._referee
        costs = {}
        for spent, state, before in _lineage(win):
            costs[state] = left = win[0] - spent
            if left and (bound := referee.lower_bound(state)) > left:
                cause = f"lower_bound() gave {bound} for {state!r:.60}, which is {left} from a win"
                raise referee.definition.mistake("lower_bound", cause)
            if before and (spent - before[0], state) not in (
                m[1:] for m in referee.moves(before[1])
            ):
                cause = f"moves() gave different moves for the same state, {before[1]!r:.60}"
                raise referee.definition.mistake("moves", cause)
        self._known |= costs


class _Search:
    """One search. It calls the file's methods directly, and the referee only now and then."""

    def __init__(self, referee: Referee, meter: Meter, is_guided: bool) -> None:
        self._referee = referee
        self._scales = _Scales(meter)
        self._is_guided = is_guided
        self._has_a_bound = referee.definition.writes("lower_bound")
        self._can_be_lost = referee.definition.writes("lost")
        self._until_check = 0
        self.ways: dict[Hashable, _Way] = {}
        self.latest: Hashable = None  # the state whose moves are being tried
        self.is_exhausted = False

    def run(self, origin: Hashable, within: float) -> _Way | None:
        """The best way to a win, if one is met before the search passes this cost."""
        ways = self.ways
        won = self._referee.rules.won
        ways[origin] = (0, origin, None)
        frontier = Frontier[_Way]()
        frontier.add(1, ways[origin])
        win = None
        least = inf
        for promise, way in frontier:
            if promise >= least or promise > within:
                return win
            cost, state, _ = way
            if ways[state] is not way:  # a cheaper way has overtaken it
                continue
            for price, after in self._moves(state):
                total = cost + price
                known = ways.get(after)
                if known and known[0] <= total:
                    continue
                ways[after] = (total, after, way)
                if not won(after):
                    rest = self._least_rest(after)
                    if rest is not None:
                        frontier.add(total + rest, ways[after])
                elif total < least:
                    win = ways[after]
                    least = total
        self.is_exhausted = True
        return win

    def _moves(self, state: Hashable) -> Iterator[tuple[int, Hashable]]:
        """Each with its cost. The referee raises for any that is amiss."""
        referee = self._referee
        self.latest = state
        options: Any = referee.rules.moves(state)
        for option in options:
            self._until_check -= 1
            if self._until_check < 0:
                referee.moves(state)
                self._until_check = self._scales.check(state, len(self.ways))
            if len(option) == 2:
                move, after = option
                price = 1
            else:
                move, after, price = option
            if type(price) is not int or price < 1 or move not in referee.good_moves:
                referee.moves(state)
                price = int(price)
            yield price, after

    def _least_rest(self, state: Hashable) -> int | None:
        """What a win from this state costs at least; None if it is not worth a visit."""
        if self._can_be_lost and self._referee.rules.lost(state):
            return None
        if not self._has_a_bound or (len(self.ways) < _UNPRUNED and not self._is_guided):
            return 1
        bound = self._referee.lower_bound(state)
        if bound == inf:
            return None
        return max(int(bound), 1) if self._is_guided else 1


def _lineage(way: _Way | None) -> Iterator[_Way]:
    while way:
        yield way
        way = way[2]


class _Scales:
    """Counts a large state as several, since the budget stands for memory."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._checks = 0
        self._weighed = 0
        self._bytes = 0

    def check(self, latest: Hashable, held: int) -> int:
        """Gives the number of moves until the next check: few at first, as states may balloon."""
        size = max(_size(latest) + _OVERHEAD, BYTES_A_STATE)
        self._bytes += (held - self._weighed) * size
        self._weighed, self._checks = held, self._checks + 1
        self._meter.check(self._bytes // BYTES_A_STATE)
        return min(self._checks, _MOST_BETWEEN_CHECKS, 1 + (1 << 20) // size)


def _size(state: object) -> int:
    """Roughly. What lies deeper is mostly shared with other states."""
    if isinstance(state, tuple) and len(state) <= _MOST_PARTS:
        return getsizeof(state) + sum(getsizeof(part) for part in state if type(part) is not int)
    return getsizeof(state)
