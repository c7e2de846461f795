"""Breadth-first search over packed states, a whole layer at a time.

A layer is a sorted array. Its moves are made in batches that fit the cache, and what they reach is
sorted and looked up in a few sorted runs that hold every state seen. That is O(log n) a move.
"""

from collections.abc import Iterator

import numpy as np

from solvers.arrays.packed import Keys, PackedRules, are_among, distinct
from solvers.budget import BYTES_A_STATE, Meter, OutOfBudgetError
from solvers.oracle import TooThinError

BATCH = 32_768  # states
_GATHERED = 1 << 20  # moves, whose results are sorted together
_LARGE_LAYER = 1 << 19  # states; such a layer is a run by itself, and so is held only once
_SPARE = 1.6  # of the memory held, for what merging needs on top
_THIN_DEPTH = 400
_THIN_WIDTH = 6  # states a layer, below which numpy's calls cost more than they save


def batches(keys: Keys) -> Iterator[Keys]:
    for start in range(0, len(keys), BATCH):
        yield keys[start : start + BATCH]


class _Runs:
    """A set of states as sorted runs, each under half the length of the one before it."""

    def __init__(self) -> None:
        self.runs: list[Keys] = []

    def add(self, keys: Keys) -> None:
        while self.runs and len(self.runs[-1]) < 2 * len(keys):
            keys = np.concatenate([self.runs.pop(), keys])
            keys.sort()
        self.runs.append(keys)

    def take_all(self, empty: Keys) -> Keys:
        """As one run. It is left with none."""
        keys = np.concatenate([empty, *self.runs])
        self.runs = []
        keys.sort()
        return keys


class Layers:
    """The states at each distance from an origin. An interruption loses only the latest layer."""

    def __init__(self, rules: PackedRules, origin: int) -> None:
        self._rules = rules
        self.origin = origin
        self.layers: list[Keys] = []
        self.size = 0
        self.win_depth: int | None = None  # of the nearest win
        self._small = _Runs()
        self._large: list[Keys] = []
        self._keep(np.array([origin], rules.key_type))

    @property
    def is_exhausted(self) -> bool:
        return not len(self.layers[-1])

    @property
    def bytes_held(self) -> int:
        in_layers = self.size * self.layers[0].itemsize
        return in_layers + sum(run.nbytes for run in self._small.runs)

    def _keep(self, layer: Keys) -> None:
        has_a_win = any(self._rules.is_won(batch).any() for batch in batches(layer))
        if self.win_depth is None and has_a_win:
            self.win_depth = len(self.layers)
        self.layers.append(layer)
        self.size += len(layer)
        if len(layer) >= _LARGE_LAYER:
            self._large.append(layer)
        elif len(layer):
            self._small.add(layer)

    def grow(self, meter: Meter, held_elsewhere: int = 0) -> None:
        """Adds the next layer. `held_elsewhere` is bytes that count against the same budget."""
        depth = len(self.layers)
        if depth > _THIN_DEPTH and self.size < _THIN_WIDTH * depth:
            raise TooThinError
        fresh = _Runs()
        reached: list[Keys] = []
        for batch in batches(self.layers[-1]):
            new = sum(len(run) for run in fresh.runs)
            held = held_elsewhere + self.bytes_held + new * batch.itemsize
            check_memory(meter, self.size + new, held)
            reached += self._rules.after(batch.compress(~self._rules.is_over(batch)))
            if sum(map(len, reached)) >= _GATHERED:
                fresh.add(self._unseen(reached, fresh))
                reached = []
        if reached:
            fresh.add(self._unseen(reached, fresh))
        self._keep(fresh.take_all(self.layers[0][:0]))

    def _unseen(self, reached: list[Keys], fresh: _Runs) -> Keys:
        keys = distinct(np.concatenate(reached))
        for run in (*fresh.runs, *self._large[::-1], *self._small.runs[::-1]):  # the latest first
            keys = keys.compress(~are_among(keys, run))
        return keys

    def best_routes(self, meter: Meter) -> list[Keys]:
        """The states on the best routes from the origin, by their cost to win."""
        assert self.win_depth is not None
        rules = self._rules
        last = self.layers[self.win_depth]
        marked = [np.concatenate([batch[rules.is_won(batch)] for batch in batches(last)])]
        for layer in reversed(self.layers[: self.win_depth]):
            found = []
            for batch in batches(layer):
                meter.tick(self.size, 0)
                playing = batch.compress(~rules.is_over(batch))
                leads_on = np.zeros(len(playing), np.bool_)
                for keys in rules.after(playing):
                    leads_on |= are_among(keys, marked[-1])
                found.append(playing[leads_on])
            marked.append(np.concatenate(found))
        return marked

    def is_within(self, key: int, depth: int) -> bool:
        """Whether the state has been met at this distance or less."""
        keys = np.array([key], self.layers[0].dtype)
        return any(are_among(keys, layer)[0] for layer in self.layers[: max(depth + 1, 0)][::-1])


def check_memory(meter: Meter, states: int, held: int) -> None:
    """A budget's states stand for memory, of which packed ones take far less."""
    share = _SPARE * held / (meter.budget.states * BYTES_A_STATE)
    meter.states = states
    meter.tick(states, share)
    if share >= 1:
        raise OutOfBudgetError
