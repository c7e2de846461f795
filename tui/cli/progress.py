"""A progress bar on standard error, for work that takes long enough to need one."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from solvers.budget import PATIENCE, Budget
from tui.cli.streams import tell
from tui.wording.phrases import progress_bar

_REDRAW = 0.1  # seconds


@contextmanager
def progress_line() -> Iterator[Callable[[str, float, str], None]]:
    """Draws what is being done, its share and a count, if a terminal is there to see them."""
    next_draw = monotonic() + PATIENCE
    drawn = False

    def draw(doing: str, share: float, count: str) -> None:
        nonlocal next_draw, drawn
        if monotonic() >= next_draw and sys.stderr.isatty():
            next_draw = monotonic() + _REDRAW
            drawn = True
            bar = progress_bar(share, 20, "#-")
            sys.stderr.write(f"\r{doing} [{bar}] {count}; Ctrl+C stops\x1b[K")
            sys.stderr.flush()

    try:
        yield draw
    finally:
        if drawn:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()


@contextmanager
def metered(seconds: float | None, doing: str = "Searching") -> Iterator[Budget]:
    """A budget that draws its own bar."""
    with progress_line() as draw:
        yield Budget(
            seconds=seconds or Budget.seconds,
            progress=lambda states, share: draw(doing, share, f"{states:,} positions"),
        )


def tell_what_ran_out(budget: Budget, began: float) -> None:
    """For a search that has just given up. `began` is by `monotonic`."""
    if monotonic() - began >= budget.seconds:
        tell(f"time ran out after {budget.seconds:g} s; raise --seconds to search for longer")
    else:
        tell("the search reached its limit on memory, so more time would not help")
