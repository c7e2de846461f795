"""A knight with several flags on ground that never changes: a table a flag, and the best order."""

from collections.abc import Sequence
from math import inf

from puzzles.kinds.knight.rules import Knight
from puzzles.puzzle import State
from puzzles.scene import Cell
from solvers.budget import Meter
from solvers.oracle import Oracle


class FlagTour(Oracle):
    """O(flags × cells), and then O(flags) a state.

    A route may pass other flags on its way to the next one, but that never makes it longer.
    """

    puzzle: Knight

    def __init__(self, puzzle: Knight, to_each_flag: Sequence[Oracle]) -> None:
        super().__init__(puzzle)
        self._to_flag = dict(zip(puzzle.flags.items(), to_each_flag, strict=True))
        self._onward: dict[tuple[Cell, int], float] = {}  # from a flag, by the flags taken
        self._is_ready = False

    def find(self, state: State, meter: Meter, within: int | None) -> int | None:
        self._is_ready = all(oracle.finish(meter) for oracle in self._to_flag.values())
        return self.recall(state)

    def recall(self, state: State) -> int | None:
        cost = self._cost(state[:2], state[2]) if self._is_ready else inf
        return None if cost == inf else int(cost)

    def _cost(self, cell: Cell, taken: int) -> float:
        if taken.bit_count() == len(self._to_flag):
            return 0
        least = inf
        for (flag, bit), oracle in self._to_flag.items():
            jumps = None if taken & bit else oracle.recall(cell)
            if jumps is None:
                continue
            if (flag, taken | bit) not in self._onward:
                self._onward[flag, taken | bit] = self._cost(flag, taken | bit)
            least = min(least, int(jumps) + self._onward[flag, taken | bit])
        return least
