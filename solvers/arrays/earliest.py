"""The array search for states that hold a clock, where being earlier is never worse."""

import numpy as np

from solvers.arrays.key_sets import SortedRuns, are_among
from solvers.arrays.layers import Layers
from solvers.arrays.packed import Keys


class EarliestLayers(Layers):
    """It holds a state only at the first time at which it is met. So does every best route."""

    most_slack = 0

    def _clear(self) -> None:
        self._met = SortedRuns()  # without their clocks
        super()._clear()

    @property
    def bytes_held(self) -> int:
        return super().bytes_held + self.size * self._none.itemsize

    def _keep(self, layer: Keys) -> None:
        """All the states of a layer have the same time."""
        clock = self.rules.clock
        new = self._met.lacking([layer & ~clock])
        self._met.add(new)
        super()._keep(new | layer[:1] & clock)

    def depth_of(self, key: int) -> int | None:
        """A later visit to a state that was met counts as one move deeper."""
        clock = self.rules.clock
        timeless = np.array([key & ~clock], self._none.dtype)
        for depth, layer in enumerate(filter(len, self.layers)):
            time = int(layer[0]) & clock
            if time > key & clock:
                break
            if are_among(timeless | time, layer)[0]:
                return depth + (time < key & clock)
        return None
