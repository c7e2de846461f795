"""Runs the solver off the interface's thread, one job at a time."""

import gc
import sys
from collections.abc import Callable
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple, TypeVar

from solvers.budget import Budget, CancelledError
from tui.wording.phrases import PATIENCE

_Result = TypeVar("_Result")
_INSTANT = 0.015  # seconds; an answer this quick is shown in the same frame as its question
_SWITCH_INTERVAL = 0.0005  # at Python's 5 ms, each system call of the interface waits that long


class SearchProgress(NamedTuple):
    states: int
    share: float


class Background:
    """A new job cancels the last, and waits for it, as a solver can't be shared by two threads.

    `post` must run a function on the interface's thread. A cancelled job's result is dropped.
    """

    def __init__(
        self, post: Callable[[Callable[[], None]], object], out_of_memory: Callable[[], object]
    ) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._post, self._out_of_memory = post, out_of_memory
        self._thread: Thread | None = None
        self._settled = Event()  # set once the current job is cancelled or delivered
        self._settled.set()
        self._started = 0.0
        self._progress = SearchProgress(0, 0)

    @property
    def busy(self) -> bool:
        return not self._settled.is_set()

    @property
    def progress(self) -> SearchProgress | None:
        """Only for a job that has run long enough to be worth showing."""
        return self._progress if self.busy and monotonic() - self._started > PATIENCE else None

    def run(
        self, job: Callable[[Budget], _Result], done: Callable[[_Result], object], wait: bool = True
    ) -> None:
        self.cancel()
        previous, settled = self._thread, Event()
        results: list[_Result] = []
        failures: list[Exception] = []

        def report(states: int, share: float) -> None:
            self._progress = SearchProgress(states, share)
            if self.progress:
                gc.disable()  # a collection would walk every state, with the interface stopped

        def deliver() -> None:
            if not settled.is_set():
                settled.set()
                if failures:
                    raise failures[0]
                if results:
                    done(results[0])
                else:
                    self._out_of_memory()

        def work() -> None:
            if previous:
                previous.join()
            try:
                if not settled.is_set():
                    results.append(job(Budget(cancelled=settled.is_set, progress=report)))
            except CancelledError:
                return
            except MemoryError:
                pass  # leaving this block frees what was being built
            except Exception as error:  # raised again where the app can report it
                failures.append(error)
            finally:
                gc.enable()
            if not settled.is_set():
                self._post(deliver)

        self._settled, self._started, self._progress = settled, monotonic(), SearchProgress(0, 0)
        self._thread = Thread(target=work, daemon=True)
        self._thread.start()
        self._thread.join(_INSTANT if wait else 0)
        if results:
            deliver()

    def cancel(self) -> None:
        self._settled.set()
