"""Sets of packed states, which are asked about a whole array at a time."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from solvers.arrays.packed import Keys, Mask

_LARGE_RUN = 1 << 19  # states; such a run is never merged, and so is not copied
_SORTED_AT_ONCE = 1 << 20  # in about a frame
_SCRAMBLER = 0x2545F4914F6CDD1D  # odd, so that a product's high bits depend on all of a key's


def are_among(keys: Keys, known: Keys) -> Mask:
    """Whether each is in the sorted array. It is several times quicker if they are sorted too."""
    if not len(known):
        return np.zeros(len(keys), np.bool_)
    found: Mask = known.take(known.searchsorted(keys), mode="clip") == keys
    return found


def index_among(key: int, known: Keys) -> int | None:
    """Where it is in the sorted array, if it is there."""
    at = int(known.searchsorted(known.dtype.type(key)))
    return at if at < len(known) and known.item(at) == key else None


def distinct(keys: Keys) -> Keys:
    """Sorts them in place, and gives each once."""
    keys.sort()
    return _each_once(keys)


def _each_once(keys: Keys) -> Keys:
    is_first = np.ones(len(keys), np.bool_)
    np.not_equal(keys[1:], keys[:-1], out=is_first[1:])
    # `compress` is quicker, but holds an index for each.
    return keys.compress(is_first) if len(keys) < 4 * _LARGE_RUN else keys[is_first]


def sort_in_steps(keys: Keys) -> Iterator[None]:
    """Sorts them in place, and yields now and then so that it can be stopped."""
    yield
    if len(keys) <= _SORTED_AT_ONCE:
        keys.sort()
        return
    half = len(keys) // 2
    keys.partition(half)
    yield from sort_in_steps(keys[:half])
    yield from sort_in_steps(keys[half:])


def joined(runs: list[Keys]) -> Keys:
    """Makes one sorted array of several."""
    keys = np.concatenate(runs)
    keys.sort(kind="stable")  # this sort merges the runs, where the default starts afresh
    return keys


def union(runs: list[Keys]) -> Keys:
    """The states of these sorted arrays, sorted and each once. It empties the list to free them."""
    if len(runs) == 1:
        return runs.pop()
    keys = np.concatenate(runs)
    runs.clear()
    keys.sort(kind="stable")
    return _each_once(keys)


class SortedRuns:
    """A growing set for states of any width. Each small run is under half of the one before it."""

    def __init__(self) -> None:
        self._small: list[Keys] = []
        self._large: list[Keys] = []

    @property
    def bytes_held(self) -> int:
        """Beyond the large arrays that it was given, which it shares with their owner."""
        return sum(run.nbytes for run in self._small)

    def add(self, keys: Keys) -> None:
        """They are sorted, and none is in the set."""
        if len(keys) >= _LARGE_RUN:
            self._large.append(keys)
            return
        while self._small and len(self._small[-1]) < 2 * len(keys):
            keys = joined([self._small.pop(), keys])
        self._small.append(keys)

    def lacking(self, arrays: list[Keys]) -> Keys:
        """Those of their states that are not in the set, sorted and each once."""
        keys = distinct(np.concatenate(arrays))
        for run in (*self._large[::-1], *self._small[::-1]):  # the latest are the likeliest
            keys = keys.compress(~are_among(keys, run))
        return keys


class Numbering:
    """Gives each state a number of its own, from 0 up. It keeps the states in sorted runs."""

    def __init__(self) -> None:
        self._runs: list[tuple[Keys, Keys]] = []  # the states, and their numbers
        self.size = 0

    def number(self, keys: Keys) -> tuple[NDArray[np.int32], Keys]:
        """Their numbers; and those that are new, in the order of theirs."""
        new, inverse = np.unique(keys, return_inverse=True)
        numbers = np.empty(len(new), np.int32)
        places = np.arange(len(new))
        for run, own in self._runs:
            at = run.searchsorted(new)
            numbers[places] = own.take(at, mode="clip")
            lacking = (run.take(at, mode="clip") != new).nonzero()[0]
            new, places = new.take(lacking), places.take(lacking)
        if len(new):
            numbers[places] = own = np.arange(self.size, self.size + len(new), dtype=np.int32)
            self._add(new, own)
        return numbers.take(inverse), new

    def _add(self, keys: Keys, numbers: Keys) -> None:
        self.size += len(keys)
        while self._runs and len(self._runs[-1][0]) < min(3 * len(keys), _LARGE_RUN):
            run, own = self._runs.pop()
            keys = np.concatenate([run, keys])
            order = keys.argsort(kind="stable")
            keys, numbers = keys.take(order), np.concatenate([own, numbers]).take(order)
        self._runs.append((keys, numbers))


class BitSet:
    """A growing set with a bit for every key that there could be. It is for narrow states."""

    def __init__(self, bits: int) -> None:
        self._bytes = np.zeros((1 << bits >> 3) + 1, np.uint8)
        self.bytes_held = self._bytes.nbytes

    def add(self, keys: Keys) -> None:
        """They differ, and none is in the set."""
        np.add.at(self._bytes, keys >> 3, _bit_of(keys))

    def lacking(self, arrays: list[Keys]) -> Keys:
        """Those of their states that are not in the set, sorted and each once."""
        new = [keys.compress(self._bytes.take(keys >> 3) & _bit_of(keys) == 0) for keys in arrays]
        return distinct(np.concatenate(new))


def _bit_of(keys: Keys) -> Keys:
    bits: Keys = np.uint8(1) << (keys.astype(np.uint8) & 7)
    return bits


class Sieve:
    """A fixed set, for keys in any order of which few are in it. A hash turns the rest away."""

    def __init__(self, keys: Keys) -> None:
        """They are sorted."""
        self._keys = keys
        self._bits = max(len(keys).bit_length() + 3, 12)
        self._may_hold = np.zeros(1 << self._bits, np.bool_)
        self._may_hold[self._hashes(keys)] = True

    def _hashes(self, keys: Keys) -> Keys:
        """Half of them are negative, and count from the table's end."""
        hashes: Keys = np.multiply(keys, _SCRAMBLER, dtype=np.int64) >> 64 - self._bits
        return hashes

    def find(self, keys: Keys) -> Keys:
        """The indexes of those that are in the set."""
        likely = self._may_hold.take(self._hashes(keys)).nonzero()[0]
        return likely.compress(are_among(keys.take(likely), self._keys))
