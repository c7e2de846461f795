"""Makes dailies and endless rounds before they are asked for, so that they open at once."""

from collections.abc import Sequence
from datetime import date

from puzzles.level import Level
from solvers.budget import Budget
from solvers.generate.daily import daily_level
from solvers.generate.endless import EndlessRun
from tui.background import Background, Post

Order = date | EndlessRun  # each always gives the same level


def level_for(order: Order, budget: Budget) -> Level:
    """The daily of that day, or that round."""
    return daily_level(order, budget) if isinstance(order, date) else order.level(budget)


class MadeAhead:
    """A failure here is dropped. It is met again, and told, if that level is asked for."""

    def __init__(self, post: Post) -> None:
        self._background = Background(post, lambda error: None)
        self._levels: dict[Order, Level] = {}

    def get(self, order: Order) -> Level | None:
        return self._levels.get(order)

    def make(self, orders: Sequence[Order]) -> None:
        """In this order, in place of any that are still to be made."""

        def work(budget: Budget) -> None:
            for order in orders:
                if order not in self._levels:
                    self._levels[order] = level_for(order, budget)

        self._background.run(work, lambda nothing: None, wait=False)

    def stop(self) -> None:
        self._background.cancel()
