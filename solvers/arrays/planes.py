"""Every state that a walker can reach, found a plane at a time and not a layer at a time.

A plane is the board with one set of things held. Its moves are made from every place at once, and
the compiled search follows them, so a long corridor costs no more than a room of its size.
"""

import numpy as np

from solvers.arrays.compiled import CompiledGraph
from solvers.arrays.key_sets import are_among, distinct
from solvers.arrays.layers import batches
from solvers.arrays.packed import Keys, PackedRules, Places
from solvers.arrays.table import bytes_a_state
from solvers.budget import Meter

_FREE_PLANES = 8
_MOST_WASTE = 50  # places tried for each state reached; plain Python is slower by more


class PlaneSearch:
    """It suits a few planes that are each mostly reached, and gives up on others."""

    def __init__(self, rules: PackedRules, places: Places) -> None:
        self._rules = rules
        self._places = places.values
        self._mask = (1 << places.bits) - 1
        self._numbers = np.zeros(1 << places.bits, np.int32)
        self._numbers[self._places] = np.arange(len(self._places))
        self._reached: dict[int, Keys] = {}  # by plane, and sorted
        self.degree = 0  # the most moves that a state has

    @property
    def runs(self) -> list[Keys]:
        return list(self._reached.values())

    @property
    def _size(self) -> int:
        return sum(map(len, self.runs))

    @property
    def most_moves(self) -> int:
        return self._size * self.degree

    def run(self, origin: int, meter: Meter, most_bytes: float) -> bool:
        """Whether it has reached them all, and a table of them would fit in so much."""
        none = np.zeros(0, self._rules.key_type)
        waiting = {origin & ~self._mask: [np.array([origin], none.dtype)]}
        tried = 0
        while waiting:
            plane = next(iter(waiting))
            known = self._reached.get(plane, none)
            entries = distinct(np.concatenate(waiting.pop(plane)))
            if are_among(entries, known).all():
                continue
            if (tried - _FREE_PLANES) * len(self._places) > _MOST_WASTE * self._size:
                return False
            tried += 1
            sources = distinct(np.concatenate([known, entries]))
            self._reached[plane], onward = self._cross(plane, sources, meter)
            if self._size * bytes_a_state(self.degree) > most_bytes:
                return False
            planes = onward & ~self._mask
            for other in distinct(planes.copy()).tolist():
                waiting.setdefault(other, []).append(onward[planes == other])
        return True

    def _cross(self, plane: int, sources: Keys, meter: Meter) -> tuple[Keys, Keys]:
        """The states of this plane that those lead to, and the ones a move beyond it."""
        keys = self._places | plane
        graph: CompiledGraph | None = None
        leavers = [np.zeros(0, np.intp)]
        onward = [keys[:0]]
        first = 0
        for batch in batches(keys):
            meter.tick(len(keys), 0)
            in_play = (~self._rules.is_over(batch)).nonzero()[0]
            moves = list(self._rules.after(batch.take(in_play)))
            self.degree = len(moves)
            graph = graph or CompiledGraph.of_degree(len(keys), len(moves))
            ends = graph.ends.reshape(len(keys), -1)[first : first + len(batch)]
            ends[:] = graph.nowhere
            for move, (rows, after, _) in enumerate(moves):
                starts = in_play.take(rows)
                leaving = (after & ~self._mask != plane).nonzero()[0]
                numbers = self._numbers.take(after & self._mask)
                numbers[leaving] = graph.nowhere
                ends[:, move][starts] = numbers
                leavers.append(starts.take(leaving) + first)
                onward.append(after.take(leaving))
            first += len(batch)
        assert graph
        is_reached = np.zeros(len(keys), np.bool_)
        is_reached[graph.reached(self._numbers.take(sources & self._mask))] = True
        is_taken = is_reached.take(np.concatenate(leavers))
        return keys.compress(is_reached), np.concatenate(onward).compress(is_taken)
