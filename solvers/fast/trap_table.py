"""The cost to win on entering each trap, for every set of sprung traps.

Costs are relaxed until nothing changes. A round takes O(k²·2^k) while much is changing, and then
only what the changed entries need.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.budget import Meter, Resumable
from solvers.fast.guided import NEVER
from solvers.memory import make_room

_FLAT_BITS = 10  # the low bits of a mask share one axis, so that numpy's inner loops are long
_FEW = 1 / 24  # of a row


class TrapTable:
    def __init__(self, exits: list[list[int]], hops: list[list[list[list[int]]]]) -> None:
        self.is_whole = False
        self._exits = np.array(exits, np.int64)
        self._hops = np.array(hops, np.int64)
        self._costs: NDArray[Any] = np.empty(0)
        self._never = 0
        self._work = Resumable(self._build)

    def cost(self, trap: int, sprung: int) -> int:
        cost = int(self._costs[trap, sprung])
        return cost if cost < self._never else NEVER

    def finish(self, meter: Meter) -> None:
        for share in self._work:
            meter.tick(self._costs.size, share)

    def _build(self) -> Iterator[float]:
        """Half the memory and time with 32 bits, which are kept if no cost came near their end."""
        dearest = max(int(a.max(initial=0, where=a < NEVER)) for a in (self._exits, self._hops))
        for integers in (np.int32, np.int64):
            self._never = never = int(np.iinfo(integers).max) // 2
            if 8 * dearest < never:
                yield from self._relax(integers)
                highest = max(int(row.max(initial=0, where=row < never)) for row in self._costs)
                if highest + dearest < never:
                    break
                self._costs = np.empty(0)
        self.is_whole = True

    def _relax(self, integers: type[np.signedinteger[Any]]) -> Iterator[float]:
        count = len(self._exits)
        never = self._never
        exits, hops = (np.minimum(a, never).astype(integers) for a in (self._exits, self._hops))
        flat = min(count, _FLAT_BITS)
        shape = (2,) * (count - flat) + (1 << flat,)
        *high, low = np.indices(shape, sparse=True)
        bits = [low >> trap & 1 for trap in range(flat)] + high[::-1]
        make_room(2 * exits.itemsize * count << count)
        self._costs = costs = np.empty((count, 1 << count), integers)
        for trap in range(count):
            costs[trap].reshape(shape)[...] = exits[trap][bits[trap]]
        passed_on = np.full_like(costs, never)  # each row, as its sources last saw it
        scratch = np.empty(shape, integers)
        sources = [np.flatnonzero(hops[:, :, to].min(axis=(1, 2)) < never) for to in range(count)]
        waiting = dict.fromkeys(range(count))
        turns = 0
        while waiting:
            trap = next(iter(waiting))
            turns = turns + 1
            del waiting[trap]
            changed = costs[trap] != passed_on[trap]
            changes = np.count_nonzero(changed)
            if not changes:
                continue
            passed_on[trap] = costs[trap]
            waiting |= dict.fromkeys(sources[trap].tolist())
            if changes < _FEW * len(changed) and count > _FLAT_BITS:
                entered = changed.nonzero()[0]
                after = costs[trap].take(entered)
                before = entered ^ 1 << trap
                for source in sources[trap]:
                    offered = (
                        hops[source, :, trap][before >> source & 1, before >> trap & 1] + after
                    )
                    costs[source][before] = np.minimum(costs[source].take(before), offered)
            else:
                after = costs[trap].reshape(-1, 2, 1 << trap)[:, ::-1].reshape(shape)
                for source in sources[trap]:
                    np.add(after, hops[source, :, trap][bits[source], bits[trap]], out=scratch)
                    np.minimum(costs[source], scratch.ravel(), out=costs[source])
            yield turns / (turns + 3 * count)  # the end is unknown, but usually a few rounds off
