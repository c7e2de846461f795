"""Breadth-first search over packed states, a whole layer at a time.

A layer is a sorted array. Its moves are made in batches that fit the cache, and what they reach is
looked up in a set of every state seen. That is O(log n) a move.
"""

from collections.abc import Iterator
from math import inf

import numpy as np

from solvers.arrays.key_sets import BitSet, Sieve, SortedRuns, are_among, distinct, union
from solvers.arrays.packed import Keys, Moved, PackedRules
from solvers.budget import BYTES_A_STATE, Meter, OutOfBudgetError
from solvers.oracle import TooThinError

BATCH = 32_768  # states
_GATHERED = 1 << 20  # moves, whose results are sorted together
_MOST_SET_BITS = 28  # of a state, for a set with a bit for each: 32 MB
_SPARSEST = 14  # such a set pays once it would hold one key in 2 to this power
_SPARE = 1.6  # of the memory held, for what merging needs on top
_LAYERS_STILL_GROWING = 4  # growth falls off slowly, so the rest add at least as much as these
THIN_DEPTH = 400  # layers, after which their width shows a corridor
_THIN_WIDTH = 6  # states a layer, below which numpy's calls cost more than they save


def batches(keys: Keys) -> Iterator[Keys]:
    for start in range(0, len(keys), BATCH):
        yield keys[start : start + BATCH]


class Layers:
    """The states at each distance from an origin. An interruption loses only the latest layer."""

    most_slack = 2  # of the routes that it can give; a move that can be taken back wastes no more

    def __init__(self, rules: PackedRules, origin: int) -> None:
        self.rules = rules
        self.origin = origin
        self._none = np.zeros(0, rules.key_type)
        self._clear()
        self.win_depth: int | None = None  # of the nearest win
        if rules.is_won(self.layers[0])[0]:
            self.win_depth = 0

    def _clear(self) -> None:
        self.layers: list[Keys] = []
        self.size = 0
        self.moves = 0  # from all the layers but the last
        self._seen: BitSet | SortedRuns = SortedRuns()
        self._keep(np.array([self.origin], self.rules.key_type))

    @property
    def is_exhausted(self) -> bool:
        return not len(self.layers[-1])

    @property
    def has_ended(self) -> bool:
        """Whether it has met a win, or proven that there is none."""
        return self.win_depth is not None or self.is_exhausted

    @property
    def least_cost(self) -> int:
        """Until it has met a win: the least that one could cost."""
        return len(self.layers)

    @property
    def likely_size(self) -> float:
        """A guess, on the low side, at how many states there are in all."""
        if len(self.layers) < 2 or self.size < BATCH:
            return self.size
        last = len(self.layers[-1])
        growth = last / len(self.layers[-2])
        return self.size + sum(last * growth ** (1 + n) for n in range(_LAYERS_STILL_GROWING))

    def width_past(self, depth: int) -> float:
        """The states in an average layer; unbounded until it has gone past so many."""
        return self.size / len(self.layers) if len(self.layers) > depth else inf

    @property
    def bytes_held(self) -> int:
        return self.size * self._none.itemsize + self._seen.bytes_held

    def at(self, depth: int) -> Keys:
        """The layer, which is empty beyond the last."""
        return self.layers[depth] if depth < len(self.layers) else self._none

    def _keep(self, layer: Keys) -> None:
        self.layers.append(layer)
        self.size += len(layer)
        self._seen.add(self._as_seen(layer))
        bits = self.rules.bits - self._ignored_bits
        is_dense = bits <= _MOST_SET_BITS and self.size << _SPARSEST >> bits
        if is_dense and isinstance(self._seen, SortedRuns):
            self._seen = BitSet(bits)
            self._seen.add(self._as_seen(np.concatenate(self.layers)))

    @property
    def _ignored_bits(self) -> int:
        """How many of a key's highest bits `_as_seen` clears."""
        return 0

    def _as_seen(self, keys: Keys) -> Keys:
        """The part of each by which it is known again."""
        return keys

    def grow(self, meter: Meter, held_elsewhere: int = 0) -> None:
        """Adds the next layer; or, on meeting the first win, only notes its depth.

        `held_elsewhere` is bytes that count against the same budget.
        """
        if self.rules.is_exact and self.width_past(THIN_DEPTH) < _THIN_WIDTH:
            raise TooThinError
        depth = len(self.layers)
        fresh: list[Keys] = []  # a state may be in several of them
        merged = 0
        moves = 0
        reached: list[Moved] = []
        for batch in batches(self.layers[-1]):
            new = sum(map(len, fresh))
            held = held_elsewhere + self.bytes_held + new * batch.itemsize
            _check_memory(meter, self.size + new, held)
            if new > 2 * max(merged, _GATHERED):
                fresh = [union(fresh)]
                merged = len(fresh[0])
            for moved in self.rules.after(self._in_play(batch)):
                if self.win_depth is None and self.rules.is_won(moved.keys).any():
                    self.win_depth = depth
                    return
                reached.append(self._worth_keeping(moved._replace(rows=self._none)))
                moves += len(moved.keys)
            if sum(len(moved.keys) for moved in reached) >= _GATHERED:
                fresh += self._unseen(reached)
                reached = []
        fresh += self._unseen(reached)
        self._keep(union(fresh))
        self.moves += moves

    def _worth_keeping(self, moved: Moved) -> Moved:
        return moved

    def cover(self, cost: int, meter: Meter, held_elsewhere: int = 0) -> None:
        """Having met a win, it goes on until it holds every route of this cost but for its end."""
        while len(self.layers) < cost and len(self.layers[-1]):
            self.grow(meter, held_elsewhere)

    def _unseen(self, reached: list[Moved]) -> list[Keys]:
        """Until a win is met, a move that can be taken back leads at most one layer back."""
        if self.win_depth is not None or isinstance(self._seen, BitSet):
            return [self._seen.lacking([self._none, *(moved.keys for moved in reached)])]
        near = distinct(np.concatenate([self._none, *(m.keys for m in reached if m.is_reversible)]))
        for layer in self.layers[-2:]:
            near = near.compress(~are_among(near, layer))
        others = [moved.keys for moved in reached if not moved.is_reversible]
        if not others:
            return [near]
        far = self._seen.lacking(others)
        return [near, far] if len(near) else [far]

    def _in_play(self, keys: Keys) -> Keys:
        is_over = self.rules.is_over(keys)
        return keys.compress(~is_over) if is_over.any() else keys

    def leading_to(self, depth: int, targets: Keys | None, meter: Meter) -> Keys:
        """The states of this layer with a move to one of those sorted states, or else to a win."""
        sieve = None if targets is None else Sieve(targets)
        found = [self._none]
        for batch in batches(self.at(depth)):
            meter.tick(self.size, 0)
            playing = self._in_play(batch)
            for rows, keys, _ in self.rules.after(playing):
                hits = sieve.find(keys) if sieve else self.rules.is_won(keys).nonzero()[0]
                found.append(playing.take(rows.take(hits)))
        return distinct(np.concatenate(found))

    def depth_of(self, key: int) -> int | None:
        """None if the state has not been met."""
        keys = np.array([key], self._none.dtype)
        depths = (at for at, layer in enumerate(self.layers) if are_among(keys, layer)[0])
        return next(depths, None)


def _check_memory(meter: Meter, states: int, held: int) -> None:
    """A budget's states stand for memory, of which packed ones take far less."""
    share = _SPARE * held / (meter.budget.states * BYTES_A_STATE)
    meter.states = states
    meter.tick(states, share)
    if share >= 1:
        raise OutOfBudgetError
