"""The array search, kept to the states from which the rules' lower bound allows a near win."""

from math import inf

import numpy as np

from solvers.arrays.layers import Layers
from solvers.arrays.packed import HOPELESS, Moved, PackedRules
from solvers.budget import Meter

_FEW_DROPPED = 1 / 8  # of the states kept; a limit that drops fewer is not worth its restarts


class GuidedLayers(Layers):
    """It holds the states that may lie on a route within its limit, each at its true depth.

    When they run out, it starts again with a higher limit, and so with about twice the states.
    """

    def __init__(self, rules: PackedRules, origin: int, least_cost: int) -> None:
        """No win is nearer than `least_cost`."""
        super().__init__(rules, origin)
        self._least_cost = max(least_cost, int(rules.least_costs(self.layers[0])[0]))
        self._limit: float = self._least_cost
        self._rise = 1
        self._size_before = 0  # with the limit before this one
        self._dropped = 0  # moves, which a higher limit would keep

    @property
    def is_exhausted(self) -> bool:
        return not len(self.layers[-1]) and not self._dropped

    @property
    def least_cost(self) -> int:
        return max(self._least_cost, int(min(len(self.layers), self._limit)))

    def width_past(self, depth: int) -> float:
        """Thin layers only show that the bound is a good one."""
        return inf

    def _worth_keeping(self, moved: Moved) -> Moved:
        costs = self.rules.least_costs(moved.keys)
        is_kept = costs <= min(self._limit - len(self.layers), HOPELESS - 1)
        self._dropped += int(np.count_nonzero(costs < HOPELESS) - np.count_nonzero(is_kept))
        return moved._replace(keys=moved.keys.compress(is_kept))

    def grow(self, meter: Meter, held_elsewhere: int = 0) -> None:
        if len(self.layers[-1]):
            super().grow(meter, held_elsewhere)
            return
        self._least_cost = int(self._limit) + 1
        if self.size < 2 * self._size_before:
            self._rise *= 2
        self._size_before = self.size
        is_in_vain = self._dropped < _FEW_DROPPED * self.size
        self._start_again(inf if is_in_vain else self._limit + self._rise)

    def cover(self, cost: int, meter: Meter, held_elsewhere: int = 0) -> None:
        if self._limit < cost:
            self._start_again(cost)
        super().cover(cost, meter, held_elsewhere)

    def _start_again(self, limit: float) -> None:
        self._clear()
        self._limit = limit
        self._dropped = 0
