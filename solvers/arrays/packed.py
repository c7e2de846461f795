"""A puzzle's rules, for arrays of states that are each packed into one integer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzles.puzzle import State

Keys = NDArray[Any]  # packed states
Mask = NDArray[np.bool_]
MOST_BITS = 63


class PackedRules(ABC):
    """Its tables are made from the puzzle's own rules. Every move costs 1."""

    bits: int  # of a packed state
    stuck_is_lost = False  # whether a position without a move counts as lost, and not as playing

    @property
    def key_type(self) -> type[np.signedinteger[Any]]:
        """The narrowest, as that halves the memory and the time to sort."""
        return np.int32 if self.bits < 32 else np.int64

    @abstractmethod
    def pack(self, state: State) -> int: ...

    @abstractmethod
    def after(self, keys: Keys) -> Iterator[Keys]:
        """For each move, what it makes of these states in play. One where it is illegal stays."""

    @abstractmethod
    def is_won(self, keys: Keys) -> Mask: ...

    @abstractmethod
    def is_over(self, keys: Keys) -> Mask:
        """Whether each is won or lost."""


def are_among(keys: Keys, known: Keys) -> Mask:
    """Whether each is in the sorted array. It is several times quicker if they are sorted too."""
    if not len(known):
        return np.zeros(len(keys), np.bool_)
    found: Mask = known.take(known.searchsorted(keys), mode="clip") == keys
    return found


def distinct(keys: Keys) -> Keys:
    """Sorts them in place, and gives each once."""
    keys.sort()
    is_first = np.ones(len(keys), np.bool_)
    np.not_equal(keys[1:], keys[:-1], out=is_first[1:])
    return keys.compress(is_first)
