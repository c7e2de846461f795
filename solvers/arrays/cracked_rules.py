"""Packed rules that can leave cracks out of their states."""

from abc import abstractmethod
from typing import NamedTuple, Self

from puzzles.puzzle import State
from solvers.arrays.packed import Keys, Mask, PackedRules
from solvers.arrays.table import CostTable


class Heeded(NamedTuple):
    """A bit for each crack. Any other may be entered, and may also stop a slide."""

    live: int = 0  # these are part of a state
    gone: int = 0  # these have crumbled in every state

    @property
    def cracks(self) -> int:
        return self.live | self.gone


EVERY_CRACK = Heeded(live=-1)


class CrackedRules(PackedRules):
    """They also read and write the cracks of a real state."""

    @abstractmethod
    def heeding(self, heeded: Heeded, heedless_costs: CostTable | None = None) -> Self:
        """Those costs, of the rules that heed none, become its bounds."""

    @abstractmethod
    def crumbled(self, state: State) -> int: ...

    @abstractmethod
    def with_crumbled(self, state: State, crumbled: int) -> State: ...

    @abstractmethod
    def crack_under(self, state: State) -> int:
        """Its bit, or 0 if there is none."""

    @abstractmethod
    def meets_a_crack(self, keys: Keys) -> Mask:
        """Whether each stands on one, or has a move that may end on one."""
