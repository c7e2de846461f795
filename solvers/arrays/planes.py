"""Every state that a walker can reach, found a plane at a time and not a layer at a time.

A plane is the board with one set of things held. Its moves are made from every place at once, and
the compiled search follows them, so a long corridor costs no more than a room of its size.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays.compiled import CompiledGraph
from solvers.arrays.key_sets import are_among, distinct
from solvers.arrays.layers import batches
from solvers.arrays.packed import Keys, Mask, PackedRules, Places
from solvers.arrays.table import CostTable, bytes_a_state, indexer
from solvers.budget import Meter

_FREE_PLANES = 8
_ROOM_TO_CROSS = 5  # planes' worth of memory, with the rules' tables
_MOST_WASTE = 50  # places tried for each state reached; plain Python is slower by more


class StateGraph(NamedTuple):
    """Sorted states, and a node for each with an edge for each move. An illegal one stays put."""

    keys: Keys
    moves: CompiledGraph
    is_won: Mask

    def table(self, meter: Meter) -> CostTable:
        """This uses the graph up, as a second one would need as much memory again."""
        self.moves.turn_round()
        meter.tick(len(self.keys), 0)
        return CostTable(self.keys, self.moves.distances(self.is_won.nonzero()[0]))


class _Plane(NamedTuple):
    """As far as it has been reached."""

    keys: Keys  # sorted
    onward: Keys  # for each of them, the state after each move


class PlaneSearch:
    """It suits a few planes that are each mostly reached, and gives up on others."""

    def __init__(self, rules: PackedRules, places: Places) -> None:
        self._rules = rules
        self._places = places.values
        self._mask = (1 << places.bits) - 1
        self._numbers = np.zeros(1 << places.bits, np.int32)
        self._numbers[self._places] = np.arange(len(self._places), dtype=np.int32)
        self._degree = len(list(rules.after(self._places[:0])))
        self._planes: dict[int, _Plane] = {}

    @property
    def _size(self) -> int:
        return sum(len(plane.keys) for plane in self._planes.values())

    @property
    def _bytes_to_cross(self) -> int:
        """All that it would hold while in one more plane."""
        states = self._size + _ROOM_TO_CROSS * len(self._places)
        return states * (1 + self._degree) * self._places.itemsize

    def run(self, origin: int, meter: Meter, most_bytes: float) -> StateGraph | None:
        """None if it gives up, or a table of the states would not fit in so much."""
        none = np.zeros(0, self._rules.key_type)
        waiting = {origin & ~self._mask: [np.array([origin], none.dtype)]}
        tried = 0
        while waiting:
            held = next(iter(waiting))
            known = self._planes[held].keys if held in self._planes else none
            entries = distinct(np.concatenate(waiting.pop(held)))
            if are_among(entries, known).all():
                continue
            if (tried - _FREE_PLANES) * len(self._places) > _MOST_WASTE * self._size:
                return None
            if self._bytes_to_cross > most_bytes:
                return None
            tried += 1
            beyond = self._cross(held, distinct(np.concatenate([known, entries])), meter)
            if self._size * bytes_a_state(self._degree) > most_bytes:
                return None
            held_beyond = beyond & ~self._mask
            for other in distinct(held_beyond.copy()).tolist():
                waiting.setdefault(other, []).append(beyond[held_beyond == other])
        return self._joined(meter)

    def _cross(self, held: int, sources: Keys, meter: Meter) -> Keys:
        """Keeps the states of this plane that those lead to, and gives the ones a move beyond."""
        keys = self._places | held
        onward = np.empty((len(keys), self._degree), keys.dtype)
        graph = CompiledGraph.of_degree(len(keys), self._degree)
        all_ends = graph.ends.reshape(onward.shape)
        for batch, after, ends in zip(*map(batches, (keys, onward, all_ends)), strict=True):
            meter.tick(len(keys), 0)
            self._fill_in_moves(batch, after)
            self._numbers.take(after & self._mask, out=ends, mode="clip")
            ends[after & ~self._mask != held] = graph.nowhere
        is_reached = np.zeros(len(keys), np.bool_)
        is_reached[graph.reached(self._numbers.take(sources & self._mask))] = True
        leaving = (graph.ends == graph.nowhere).nonzero()[0]
        beyond: Keys = onward.take(leaving.compress(is_reached.take(leaving // self._degree)))
        del graph, all_ends, ends  # their memory is used again
        self._planes[held] = _Plane(keys.compress(is_reached), onward.compress(is_reached, axis=0))
        return beyond

    def _fill_in_moves(self, keys: Keys, onward: Keys) -> None:
        in_play = (~self._rules.is_over(keys)).nonzero()[0]
        for move, (rows, after, _) in enumerate(self._rules.after(keys.take(in_play))):
            column = keys.copy()
            column[in_play.take(rows)] = after
            onward[:, move] = column

    def _joined(self, meter: Meter) -> StateGraph:
        in_order = sorted(self._planes)
        keys = np.concatenate([self._planes[held].keys for held in in_order])
        index_of = indexer(keys)
        graph = CompiledGraph.of_degree(len(keys), self._degree)
        filled = 0
        for held in in_order:
            for batch in batches(self._planes.pop(held).onward.ravel()):
                meter.tick(len(keys), 0)
                graph.ends[filled : filled + len(batch)] = index_of(batch)
                filled += len(batch)
        return StateGraph(keys, graph, self._rules.is_won(keys))
