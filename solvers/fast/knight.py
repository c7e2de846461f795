"""Knight: a formula on open boards, and one search back from each flag on any other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from puzzles.grids.board import with_symbols
from puzzles.kinds.knight.rules import USUAL_LEAP, Knight, jumps_of
from puzzles.puzzle import State
from puzzles.scene import FLOOR
from solvers.budget import Meter
from solvers.fast.flags import FlagTour
from solvers.fast.layers import LayeredOracle
from solvers.fast.long_corridor import is_long_corridor
from solvers.memory import make_room, zeros
from solvers.oracle import Oracle

if TYPE_CHECKING:
    from solvers.arrays.corridors import CorridorCosts

_IS_FLOOR = bytes(code == ord(FLOOR) for code in range(256))
_WORTH_NUMPY = 100_000  # cells; a smaller board is done before numpy has loaded
_WIDE = 48  # cells in a layer; below this, numpy's calls cost more than they save
_CELLS_BETWEEN_CHECKS = 4096
_WORTH_SCIPY = 500_000  # cells


def choose(puzzle: Knight) -> Oracle | None:
    if puzzle.tiles:
        return None
    if not puzzle.is_plain:
        terrain = with_symbols(puzzle.terrain, dict.fromkeys(puzzle.flags, FLOOR))
        singles = [replace(puzzle, target=flag, terrain=terrain) for flag in puzzle.flags]
        return FlagTour(puzzle, [JumpTable(single) for single in singles])
    is_open = not puzzle.terrain and puzzle.leap in (USUAL_LEAP, USUAL_LEAP[::-1])
    return OpenBoard(puzzle) if is_open and min(puzzle.size) >= 4 else JumpTable(puzzle)


class OpenBoard(Oracle):
    """O(1). With both sides 4 or more, only corners differ from an endless board."""

    puzzle: Knight

    def finish(self, meter: Meter) -> bool:
        return True

    def find(self, state: State, meter: Meter, within: int | None) -> int:
        return self.recall(state)

    def recall(self, state: State) -> int:
        (rows, columns) = self.puzzle.size
        target = self.puzzle.target
        down: int = abs(state[0] - target[0])
        across: int = abs(state[1] - target[1])
        far, near = (down, across) if down > across else (across, down)
        if far <= 3:
            corners = sum(r in (0, rows - 1) and c in (0, columns - 1) for r, c in (state, target))
            if (far, near) == (1, 1) and corners:
                return 4
            if (far, near) == (3, 0) and corners == 2:
                return 5
            if (far, near) in ((1, 0), (2, 2)):
                return 2 + far
        # A jump covers two along one axis and three along both, and changes the cell's colour.
        jumps = max((far + 1) // 2, (far + near + 2) // 3)
        return jumps + (jumps + far + near) % 2


class JumpTable(LayeredOracle):
    """O(cells). The board is one flat array, with a margin that no jump can cross."""

    puzzle: Knight

    def __init__(self, puzzle: Knight) -> None:
        rows, columns = puzzle.size
        super().__init__(puzzle, rows * columns)
        jumps = [(r, c) for r, c in jumps_of(puzzle.leap) if abs(r) < rows and abs(c) < columns]
        self._width = columns + max((c for _, c in jumps), default=0)
        self._offsets = [r * self._width + c for r, c in jumps]
        self._margin = max(self._offsets, default=0)
        self._costs = memoryview(b"")  # one more than the cost, so that 0 is "not reached"
        self._corridors: CorridorCosts | None = None  # the rest of the way to the last layer
        self._last_depth = 0

    def _index(self, cell: Sequence[int]) -> int:
        return self._margin + cell[0] * self._width + cell[1]

    def recall(self, state: State) -> int | None:
        cell = self._index(state)
        if self._costs and (stored := self._costs[cell]):
            return stored - 1
        rest = self._corridors.cost(cell) if self._corridors else None
        return None if rest is None else self._last_depth + rest

    def _floor(self) -> bytearray:
        """A row at a time, as each copy of a large board waits for fresh memory."""
        (rows, columns) = self.puzzle.size
        floor = bytearray(rows * self._width + 2 * self._margin)
        for row, symbols in enumerate(self.puzzle.terrain or [FLOOR * columns] * rows):
            first = self._index((row, 0))
            floor[first : first + columns] = symbols.encode().translate(_IS_FLOOR)
        return floor

    def _fill(self) -> Iterator[tuple[int, int]]:
        offsets = self._offsets
        make_room(5 * (self.puzzle.size[0] * self._width + 2 * self._margin))
        fresh = self._floor()
        self._costs = costs = zeros(len(fresh))
        layer = [self._index(self.puzzle.target)]
        fresh[layer[0]] = 0
        costs[layer[0]] = 1
        depth = 0
        filled = 1
        next_yield = 0
        widest = _WIDE if self._size >= _WORTH_NUMPY else self._size
        while layer:
            if self._is_in_corridor(depth, filled):
                for _ in self._fill_corridors(fresh, layer, depth):
                    yield depth, filled
                return
            if len(layer) > widest:
                from solvers.fast.wide_layers import spread_jumps

                for wide in spread_jumps(layer, offsets, fresh, costs):
                    depth = depth + 1
                    filled = filled + len(wide)
                    yield depth, filled
                    if len(wide) <= widest // 2 or self._is_in_corridor(depth, filled):
                        break
                layer = wide.tolist()
            following = []
            for cell in layer:
                for offset in offsets:
                    if fresh[landing := cell + offset]:
                        fresh[landing] = 0
                        costs[landing] = depth + 2
                        following.append(landing)
            layer = following
            depth = depth + 1
            filled = filled + len(following)
            if filled >= next_yield:
                next_yield = min(2 * filled, filled + _CELLS_BETWEEN_CHECKS)
                yield depth, filled

    def _is_in_corridor(self, depth: int, filled: int) -> bool:
        return self._size >= _WORTH_SCIPY and is_long_corridor(depth, filled, self._size)

    def _fill_corridors(self, fresh: bytearray, layer: list[int], depth: int) -> Iterator[None]:
        from solvers.arrays.corridors import Corridors

        for cell in layer:
            fresh[cell] = 1
        corridors = Corridors(fresh, self._offsets)
        yield
        corridors.list_moves()
        yield
        self._last_depth = depth
        self._corridors = corridors.toward(layer)
