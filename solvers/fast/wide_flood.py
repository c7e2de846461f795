"""One wide layer of a flood, in numpy."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_Cells = NDArray[np.int64]
_Bytes = NDArray[np.uint8]
_POWER_AFTER_TOLL = bytes(1 - toll & 255 for toll in range(256))
_UNREACHED = bytes([0, 255])


class Spreader:
    """Does for a whole layer at once what `Flood` does for a thin one."""

    def __init__(
        self, steps: Sequence[int], jumps: Sequence[int], tolls: bytearray, has_allowance: bool
    ) -> None:
        self._has_allowance = has_allowance
        self._offsets = np.array([*steps, *jumps], np.int64)[:, None]
        self._prices = np.array([0] * len(steps) + [1] * len(jumps), np.uint8)[:, None]
        self._tolls = np.frombuffer(tolls, np.uint8)
        self._views: dict[int, _Bytes] = {}
        self._stamps = np.empty(len(tolls), np.uint8)
        self._numbers = np.arange(1, len(self._offsets) + 1, dtype=np.uint8)

    def as_array(self, cells: Any) -> _Cells:
        return np.array(cells, np.int64) if isinstance(cells, list) else cells

    def view(self, bars: bytearray) -> _Bytes:
        if id(bars) not in self._views:  # the view keeps them, and so their id, alive
            self._views[id(bars)] = np.frombuffer(bars, np.uint8)
        return self._views[id(bars)]

    def spread(self, cells: _Cells, powers: bytes, plane: bytearray) -> tuple[_Cells, bytes]:
        """A cell may be entered from several others, but by each offset only once. So each arrival
        stamps the cell with its offset's number, and the one whose stamp stays is kept."""
        bars = self.view(plane)
        there = (cells + self._offsets).ravel()
        if not self._has_allowance:  # any bar but 0 then means the same, so a stamp will do for one
            fresh = (bars.take(there) == 0).nonzero()[0]
            there = self._once(
                there.take(fresh), self._numbers.repeat(len(cells)).take(fresh), bars
            )
            return there, self._tolls.take(there).tobytes().translate(_POWER_AFTER_TOLL)
        brought = (np.frombuffer(powers, np.uint8) - self._prices).ravel()
        better = (brought > bars.take(there)).nonzero()[0]
        there = there.take(better)
        np.maximum.at(bars, there, brought.take(better))
        there = self._once(there, self._numbers.repeat(len(cells)).take(better), self._stamps)
        return there, (bars.take(there) - self._tolls.take(there)).tobytes()

    def _once(self, cells: _Cells, numbers: _Bytes, stamps: _Bytes) -> _Cells:
        stamps[cells] = numbers
        kept: _Cells = (stamps.take(cells) == numbers).nonzero()[0]
        return cells.take(kept)

    def avoiding(self, flood: Any, other: bytearray) -> tuple[_Cells, bytes]:
        """A flood's layer, less the cells that have been reached in the other plane."""
        bars = self.view(other).take(flood.cells)
        if not bars.tobytes().translate(None, _UNREACHED):
            return flood.cells, flood.powers
        safe = (bars + 1 <= 1).nonzero()[0]  # blocked wraps round to 0
        return flood.cells.take(safe), np.frombuffer(flood.powers, np.uint8).take(safe).tobytes()
