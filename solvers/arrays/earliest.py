"""The array search for states that hold a clock, where being earlier is never worse."""

import numpy as np

from solvers.arrays.key_sets import SortedRuns, are_among
from solvers.arrays.layers import Layers
from solvers.arrays.packed import Keys, Moved


class EarliestLayers(Layers):
    """It holds a state only at the first time at which it is met. So does every best route."""

    most_slack = 0

    @property
    def bytes_held(self) -> int:
        """Its set shares no array with the layers."""
        copies = self.size if isinstance(self._seen, SortedRuns) else 0
        return super().bytes_held + copies * self._none.itemsize

    @property
    def _ignored_bits(self) -> int:
        return self.rules.clock.bit_count()

    def _as_seen(self, keys: Keys) -> Keys:
        return keys & ~self.rules.clock

    def _unseen(self, reached: list[Moved]) -> list[Keys]:
        """All the states of a layer have the same time."""
        arrays = [self._none, *(moved.keys for moved in reached)]
        time = next((keys.item(0) & self.rules.clock for keys in arrays if len(keys)), 0)
        return [self._seen.lacking([self._as_seen(keys) for keys in arrays]) | time]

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
