"""Traps: roads between plain rooms never flip, so only the moments of entering a trap matter.

With k traps, 2k + 1 searches over the plain rooms leave a graph of k·2^k such moments.
"""

from collections.abc import Iterator
from decimal import Decimal
from heapq import heappop, heappush
from math import lcm
from typing import TYPE_CHECKING

from puzzles.costs import Cost, exact
from puzzles.kinds.traps.rules import HIGHEST_COST, MOST_ROADS, Traps
from puzzles.puzzle import State
from solvers.budget import Meter, Resumable
from solvers.fast.guided import NEVER, GuidedSearch, Ways
from solvers.oracle import Oracle

if TYPE_CHECKING:
    from solvers.fast.trap_table import TrapTable

_WORTH_SHORTCUTS = 5_000  # states
_WORTH_NUMPY = 7  # traps
_TABLE_AT_ONCE = 14  # traps; past this a table takes long enough to try a search first
_MOST_TABLE_TRAPS = 20
_TRIAL_VISITS = 5_000
_TRAP_BITS = 5  # a node is the sprung traps, then the index of the trap just entered

_Links = list[tuple[int, int]]  # rooms, each with a cost


def choose(puzzle: Traps) -> Oracle | None:
    if puzzle.state_bound < _WORTH_SHORTCUTS:
        return None
    costs = [road.cost for road in puzzle.roads]
    scale = lcm(*(cost.as_integer_ratio()[1] for cost in costs))
    fits_in_64_bits = sum(costs) * scale <= HIGHEST_COST * MOST_ROADS  # as whole costs always do
    return Shortcuts(puzzle, scale) if fits_in_64_bits else None


class Shortcuts(Oracle):
    """It works in whole numbers: each cost times `scale`."""

    puzzle: Traps

    def __init__(self, puzzle: Traps, scale: int = 1) -> None:
        super().__init__(puzzle)
        self._scale = scale
        self._count = len(puzzle.traps)
        # The game is over on entering the end, so it is never sprung.
        self._index = {trap: i for i, trap in enumerate(puzzle.traps) if trap != puzzle.end}
        self._to_end: list[int] = []  # from each plain room, passing no trap
        self._to_trap: list[list[list[int]]] = []  # the same, by trap and whether it is sprung
        self.exits: list[list[int]] = []  # from a trap to the end, by whether it is sprung
        self.hops: list[list[list[list[int]]]] = []  # by trap, sprung, next trap, sprung
        self._bounds: list[list[int]] = []
        self._preparing = Resumable(self._prepare)
        self._search = GuidedSearch(self._expand, self._bound)
        self._table: TrapTable | None = None

    def _prepare(self) -> Iterator[None]:
        puzzle = self.puzzle
        index = self._index
        into: list[_Links] = [[] for _ in range(puzzle.rooms + 1)]
        # A trap's roads to plain rooms, as built: those that lead in, and those that lead out.
        doors: list[tuple[_Links, _Links]] = [([], []) for _ in range(self._count)]
        hops = [[[[NEVER, NEVER] for _ in doors] for _ in range(2)] for _ in doors]
        for tail, head, written in puzzle.roads:
            cost = int(written * self._scale)
            if tail in index and head in index:
                for one, other in ((0, 0), (1, 1), (0, 1), (1, 0)):
                    origin, to = (tail, head) if one == other else (head, tail)
                    hop = hops[index[origin]][one][index[to]]
                    hop[other] = min(hop[other], cost)
            elif head in index:
                doors[index[head]][0].append((tail, cost))
            elif tail in index:
                doors[index[tail]][1].append((head, cost))
            else:
                into[head].append((tail, cost))
        self._to_end = _costs_to([(puzzle.end, 0)], into)
        self._to_trap = []
        self.exits = []
        for door in doors:
            yield
            self._to_trap.append([_costs_to(ways_in, into) for ways_in in door])
        for trap, door in enumerate(doors):
            yield
            self.exits.append([_best(ways_out, self._to_end) for ways_out in door[::-1]])
            for sprung, ways_out in enumerate(door[::-1]):
                for hop, costs in zip(hops[trap][sprung], self._to_trap, strict=True):
                    hop[:] = (min(hop[s], _best(ways_out, costs[s])) for s in (0, 1))
            hops[trap][0][trap][1] = hops[trap][1][trap][0] = NEVER
        self.hops = hops

    def _expand(self, node: int) -> tuple[int, Ways]:
        sprung, trap = divmod(node, 1 << _TRAP_BITS)
        own = sprung >> trap & 1
        return self.exits[trap][own], _entries(sprung, self.hops[trap][own])

    def _bound(self, node: int) -> int:
        """The cost if every other trap were in whichever state suits."""
        if not self._bounds:
            self._bounds = bounds = [list(costs) for costs in self.exits]
            for _ in range(2 * self._count):
                for trap, own in ((trap, own) for trap in range(self._count) for own in (0, 1)):
                    for hop, after in zip(self.hops[trap][own], bounds, strict=True):
                        cheapest = min(hop[0] + after[1], hop[1] + after[0])
                        bounds[trap][own] = min(bounds[trap][own], cheapest)
        sprung, trap = divmod(node, 1 << _TRAP_BITS)
        return self._bounds[trap][sprung >> trap & 1]

    def _options(self, state: State) -> tuple[int, Ways]:
        room, sprung = state
        if room in self._index:
            return NEVER, [(0, sprung << _TRAP_BITS | self._index[room])]
        hops = [[unsprung[room], other[room]] for unsprung, other in self._to_trap]
        return self._to_end[room], _entries(sprung, hops)

    def recall(self, state: State) -> Cost | None:
        best, ways = self._options(state)
        table = self._table if self._table and self._table.is_whole else None
        for cost, node in ways:
            if cost < best:
                sprung, trap = divmod(node, 1 << _TRAP_BITS)
                after = table.cost(trap, sprung) if table else self._search.known.get(node, NEVER)
                best = min(best, cost + after)
        return self._unscaled(best)

    def _unscaled(self, scaled: int) -> Cost | None:
        if scaled >= NEVER:
            return None
        return scaled if self._scale == 1 else exact(Decimal(scaled) / self._scale)

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        for _ in self._preparing:
            meter.check(0)
        if self._table is None:
            if not _WORTH_NUMPY <= self._count <= _MOST_TABLE_TRAPS:
                most_visits = NEVER
            else:
                most_visits = _TRIAL_VISITS if self._count > _TABLE_AT_ONCE else 0
            within = within and within * self._scale
            cost = self._search.cheapest(*self._options(state), meter, within, most_visits)
            if cost is not None:
                return self._unscaled(cost)
            from solvers.fast.trap_table import TrapTable

            self._table = TrapTable(self.exits, self.hops)
        self._table.finish(meter)
        return self.recall(state)


def _entries(sprung: int, hops: list[list[int]]) -> Ways:
    for trap, costs in enumerate(hops):
        if (cost := costs[sprung >> trap & 1]) < NEVER:
            yield cost, (sprung ^ 1 << trap) << _TRAP_BITS | trap


def _best(links: _Links, costs: list[int]) -> int:
    return min([NEVER, *(cost + costs[room] for room, cost in links)])


def _costs_to(goals: _Links, into: list[_Links]) -> list[int]:
    """Dijkstra's algorithm, backwards. A queue entry is one number, which compares faster."""
    costs = [NEVER] * len(into)
    rooms = len(into)
    queue: list[int] = []
    for room, cost in goals:
        costs[room] = min(costs[room], cost)
        heappush(queue, cost * rooms + room)
    while queue:
        spent, room = divmod(heappop(queue), rooms)
        if spent == costs[room]:
            for before, cost in into[room]:
                cost += spent
                if cost < costs[before]:
                    costs[before] = cost
                    heappush(queue, cost * rooms + before)
    return costs
