"""How much a search may spend, and the meter that holds it to that."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from time import monotonic
from typing import Generic, TypeVar

PATIENCE = 0.3  # seconds of work before progress is shown
BYTES_A_STATE = 250  # what a budget's number of states assumes
_Report = TypeVar("_Report")


class CancelledError(Exception):
    """The caller asked the search to stop."""


class OutOfBudgetError(Exception):
    """The search used up its time or its states."""


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The allowance for one question. The default number of states takes about 1 GB."""

    seconds: float = 30
    states: int = 4_000_000
    cancelled: Callable[[], bool] | None = None
    progress: Callable[[int, float], None] | None = None  # states held, share of the budget used

    def stop_if_cancelled(self) -> None:
        """By raising `CancelledError`."""
        if self.cancelled and self.cancelled():
            raise CancelledError


_USUAL = Budget()


class Meter:
    """A budget whose clock is running."""

    def __init__(self, budget: Budget | None) -> None:
        self.budget = budget or _USUAL
        self.states = 0  # held by the search at its last check
        self._started = monotonic()
        self._most_seconds = self.budget.seconds
        self._all_states = self.budget.states  # that progress is a share of

    def within(self, states: int) -> "Meter":
        """One with the same clock, for a search that may hold no more than this."""
        meter = copy(self)
        meter.budget = replace(self.budget, states=min(states, self.budget.states))
        meter.states = 0
        return meter

    def for_seconds(self, seconds: float) -> "Meter":
        """One with the same clock, for a search that must end within so many from now."""
        meter = copy(self)
        meter._most_seconds = min(self._most_seconds, monotonic() - self._started + seconds)
        return meter

    def less(self, held: int) -> "Meter":
        """One with the same clock, for a search that must leave room for so many bytes."""
        return self.within(max(self.budget.states - held // BYTES_A_STATE, 1))

    def check(self, states: int) -> None:
        """For a search that holds this many states."""
        self.states = states
        self.tick(states, states / self._all_states)
        if states >= self.budget.states:
            raise OutOfBudgetError

    def tick(self, states: int, share: float) -> None:
        """For a table, whose size is known to fit, and of which this share is done."""
        budget = self.budget
        budget.stop_if_cancelled()
        elapsed = monotonic() - self._started
        if elapsed >= self._most_seconds:
            raise OutOfBudgetError
        if budget.progress:
            budget.progress(states, max(elapsed / budget.seconds, share))


class Resumable(Generic[_Report]):
    """Long work as a generator. Each loop over it goes on from where the last one stopped.

    An error inside the work, such as Ctrl+C, would leave it looking finished; it starts again.
    """

    def __init__(self, work: Callable[[], Iterator[_Report]]) -> None:
        self._work = work
        self._running = work()

    def __iter__(self) -> "Resumable[_Report]":
        return self

    def __next__(self) -> _Report:
        try:
            return next(self._running)
        except StopIteration:
            raise
        except BaseException:
            self._running = self._work()
            raise
