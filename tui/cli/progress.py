"""A progress bar on standard error, for work that takes long enough to need one."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from solvers.budget import Budget
from tui.wording import PATIENCE, progress_bar

_REDRAW = 0.1  # seconds


@contextmanager
def metered(seconds: float | None, doing: str = "Searching") -> Iterator[Budget]:
    """A budget that draws its own bar, if a terminal is there to see it."""
    next_draw, drawn = monotonic() + PATIENCE, False

    def draw(states: int, share: float) -> None:
        nonlocal next_draw, drawn
        if monotonic() >= next_draw:
            next_draw, drawn = monotonic() + _REDRAW, True
            bar = progress_bar(share, 20, "#-")
            sys.stderr.write(f"\r{doing} [{bar}] {states:,} positions; Ctrl+C stops\x1b[K")
            sys.stderr.flush()

    try:
        progress = draw if sys.stderr.isatty() else None
        yield Budget(seconds=seconds or Budget.seconds, progress=progress)
    finally:
        if drawn:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()
