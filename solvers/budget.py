"""How much a search may spend, and the meter that holds it to that."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic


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


class Meter:
    """A budget whose clock is running."""

    def __init__(self, budget: Budget | None) -> None:
        self.budget = budget or Budget()
        self.states = 0  # held by the search at its last check
        self._started = monotonic()

    def check(self, states: int) -> None:
        self.states, budget = states, self.budget
        if budget.cancelled and budget.cancelled():
            raise CancelledError
        elapsed = monotonic() - self._started
        if elapsed >= budget.seconds or states >= budget.states:
            raise OutOfBudgetError
        if budget.progress:
            budget.progress(states, max(elapsed / budget.seconds, states / budget.states))
