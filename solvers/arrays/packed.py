"""A puzzle's rules, for arrays of states that are each packed into one integer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.puzzle import State

Keys = NDArray[Any]  # packed states
Mask = NDArray[np.bool_]
MOST_BITS = 63
HOPELESS = 1 << 30  # as a least cost


def narrowest_type(bits: int) -> type[np.signedinteger[Any]]:
    """A narrow one halves the memory, and the time to sort."""
    return np.int32 if bits < 32 else np.int64


class Moved(NamedTuple):
    """Some of an array's states, and what a move makes of each."""

    rows: Keys  # their indexes
    keys: Keys
    is_reversible: bool = False  # whether another move takes each of them back


class Places(NamedTuple):
    """The low bits of a key say where the walker is, and the others which plane it is in."""

    bits: int
    values: Keys  # sorted; all that those bits may hold


class PackedRules(ABC):
    """Its tables are made from the puzzle's own rules. Every move costs 1."""

    bits: int  # of a packed state
    clock = 0  # the bits of a key that hold the time, if being earlier is never worse
    is_exact = True  # whether they leave nothing out, so that the generic search can stand in
    has_bounds = False  # whether `least_costs` says anything
    moves_a_state = 0  # if `after` gives each of so many for every state
    stuck_is_lost = False  # whether a position without a move counts as lost, and not as playing

    @property
    def key_type(self) -> type[np.signedinteger[Any]]:
        return narrowest_type(self.bits)

    @property
    def places(self) -> Places | None:
        """Where one piece walks a board: how its place is told from the rest of a state."""
        return None

    def least_costs(self, keys: Keys) -> Keys:
        """For each state, a bound under its cost to win that no move lowers by more than 1."""
        return np.zeros(len(keys), np.int32)

    @abstractmethod
    def pack(self, state: State) -> int: ...

    @abstractmethod
    def unpack(self, key: int) -> State: ...

    @abstractmethod
    def after(self, keys: Keys) -> Iterator[Moved]:
        """Every move from these states in play. One that changes nothing may be among them."""

    @abstractmethod
    def is_won(self, keys: Keys) -> Mask: ...

    @abstractmethod
    def is_over(self, keys: Keys) -> Mask:
        """Whether each is won or lost."""


class ClockedRules(PackedRules):
    """Its states hold a clock, which ticks with each move until nothing more depends on it."""

    @abstractmethod
    def timeless(self) -> PackedRules:
        """The same, with the clock stopped at 0."""

    @abstractmethod
    def deadlines(self, keys: Keys) -> Keys:
        """For each state, the time from which it is lost; or `HOPELESS`, for never."""

    @abstractmethod
    def time_of(self, key: int) -> int: ...

    @abstractmethod
    def at_times(self, keys: Keys, times: Keys) -> Keys:
        """Those timeless states, each at its time."""


def sorted_across(columns: list[Keys]) -> list[Keys]:
    """Each row is put in order, by a network of comparisons."""
    for last in range(1, len(columns)):
        for at in range(last, 0, -1):
            lower = np.minimum(columns[at - 1], columns[at])
            columns[at] = np.maximum(columns[at - 1], columns[at])
            columns[at - 1] = lower
    return columns
