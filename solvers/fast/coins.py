"""Two coins. Plain ones need only each cell's distance to the edge; a keeper needs a table."""

from functools import cached_property

from puzzles.grids.pushed import GONE
from puzzles.kinds.coins.rules import Coins
from puzzles.puzzle import State
from puzzles.scene import WALL
from solvers.budget import Meter
from solvers.fast.guided import NEVER, GuidedSearch, Ways
from solvers.oracle import Oracle

_WORTH_NUMPY = 25_000  # states
_MOST_TABLE_CELLS = 13_000  # a table takes three bytes for each pair of them
_BLOCKED = -1


def choose(puzzle: Coins) -> Oracle | None:
    if puzzle.count > 2 or puzzle.tiles:
        return None
    if not puzzle.has_keeper:
        return PlainPair(puzzle)
    cells = (len(puzzle.board) + 2) * (len(puzzle.board[0]) + 1)
    if puzzle.state_bound < _WORTH_NUMPY or cells > _MOST_TABLE_CELLS:
        return None
    from solvers.fast.keeper import KeeperTable

    return KeeperTable(puzzle)


class PlainPair(Oracle):
    """O(cells), unless the coins are tied.

    A coin that is nearer the edge can be led out before the other could fall. Only coins at the
    same distance need a search, and it ends as soon as a press parts them.
    """

    puzzle: Coins

    def __init__(self, puzzle: Coins) -> None:
        super().__init__(puzzle)
        self._columns = len(puzzle.board[0])
        self._width = self._columns + 2  # with a margin to fall into
        self._area = self._width * (len(puzzle.board) + 2)
        self._offsets = (-self._width, self._width, -1, 1)
        self._ties = GuidedSearch(self._expand, lambda pair: self._distances[pair // self._area])

    @cached_property
    def _distances(self) -> list[int]:
        """The presses that drop a coin from each cell: 0 in the margin, _BLOCKED in a wall."""
        width = self._width
        area = self._area
        margin = " " * width
        cells = f"{margin} {'  '.join(self.puzzle.board)} {margin}"
        distances = [{" ": 0, WALL: _BLOCKED}.get(cell, NEVER) for cell in cells]
        rim = {*range(width, 2 * width), *range(area - 2 * width, area - width)}
        rim.update(range(1, area, width), range(width - 2, area, width))
        queue = [cell for cell in rim if distances[cell] == NEVER]
        for cell in queue:
            distances[cell] = 1
        for cell in queue:
            farther = distances[cell] + 1
            for neighbour in (cell - width, cell + width, cell - 1, cell + 1):
                if distances[neighbour] > farther:
                    distances[neighbour] = farther
                    queue.append(neighbour)
        return distances

    def _cell(self, coin: int) -> int:
        return 0 if coin == GONE else self._width + 1 + coin + coin // self._columns * 2

    def _settled(self, one: int, other: int) -> int | None:
        """The cost for coins in these cells, unless they are tied."""
        near = self._distances[one]
        far = self._distances[other]
        if near != far:
            return min(near, far)
        return NEVER if one == other or near in (0, NEVER) else None

    def _pair(self, one: int, other: int) -> int:
        return min(one, other) * self._area + max(one, other)

    def _expand(self, pair: int) -> tuple[int, Ways]:
        distances = self._distances
        best = NEVER
        ways = []
        for offset in self._offsets:
            one, other = divmod(pair, self._area)
            one += offset if distances[one + offset] != _BLOCKED else 0
            other += offset if distances[other + offset] != _BLOCKED else 0
            if (cost := self._settled(one, other)) is None:
                ways.append((1, self._pair(one, other)))
            else:
                best = min(best, cost + 1)
        return best, ways

    def recall(self, state: State) -> int | None:
        one, other = map(self._cell, state)
        if (cost := self._settled(one, other)) is None:
            cost = self._ties.known.get(self._pair(one, other), NEVER)
        return cost if cost < NEVER else None

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        one, other = map(self._cell, state)
        if self._settled(one, other) is None:
            self._ties.cheapest(NEVER, [(0, self._pair(one, other))], meter, within)
        return self.recall(state)
