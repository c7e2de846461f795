"""Runs slow work off the interface's thread, one job at a time."""

from collections.abc import Callable
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple, TypeVar

from solvers.budget import PATIENCE, Budget, CancelledError

Post = Callable[[Callable[[], object]], object]  # runs a function on the interface's thread
_Result = TypeVar("_Result")
_INSTANT = 0.015  # seconds; an answer this quick is shown in the same frame as its question


class SearchProgress(NamedTuple):
    """How far a job has got."""

    states: int
    share: float


def _reraise(error: Exception) -> None:
    raise error


class Background:
    """A new job cancels the last, and waits for it, as a solver can't be shared by two threads.

    A cancelled job's result is dropped. A job's error goes to `failed`, through `post`.
    """

    def __init__(self, post: Post, failed: Callable[[Exception], object] = _reraise) -> None:
        self._post = post
        self._failed = failed
        self._thread: Thread | None = None
        self._settled = Event()  # set once the current job is cancelled or delivered
        self._settled.set()
        self._is_spare = False  # whether the current job is one that nobody is told of
        self._started = 0.0
        self._progress = SearchProgress(0, 0)

    @property
    def busy(self) -> bool:
        return not self._settled.is_set() and not self._is_spare

    @property
    def progress(self) -> SearchProgress | None:
        """Only for a job that has run long enough to be worth showing."""
        return self._progress if self.busy and monotonic() - self._started > PATIENCE else None

    def run(
        self, job: Callable[[Budget], _Result], done: Callable[[_Result], object], wait: bool = True
    ) -> None:
        """With `wait`, a very quick job is `done` before this returns."""
        self.cancel()
        previous = self._thread
        settled = Event()
        results: list[_Result] = []
        failures: list[Exception] = []

        def report(states: int, share: float) -> None:
            self._progress = SearchProgress(states, share)

        def deliver() -> None:
            if not settled.is_set():
                settled.set()
                if results:
                    done(results[0])
                else:
                    self._failed(failures[0])

        def work() -> None:
            if previous:
                previous.join()
            try:
                if not settled.is_set():
                    results.append(job(Budget(cancelled=settled.is_set, progress=report)))
            except CancelledError:
                return
            except MemoryError:
                failures.append(MemoryError())  # a fresh one, which holds on to nothing
            except Exception as error:
                failures.append(error)
            if not settled.is_set():
                self._post(deliver)

        self._settled = settled
        self._is_spare = False
        self._started = monotonic()
        self._progress = SearchProgress(0, 0)
        self._thread = Thread(target=work, daemon=True)
        self._thread.start()
        self._thread.join(_INSTANT if wait else 0)
        if results:
            deliver()

    def run_in_spare_time(self, job: Callable[[Budget], None]) -> None:
        """A job that shows no progress, and does not count as being busy."""
        self.run(job, lambda _: None, wait=False)
        self._is_spare = True

    def cancel(self) -> None:
        self._settled.set()
