"""A table of costs that fills breadth first from the wins, and can stop and go on."""

from abc import abstractmethod
from collections.abc import Iterator

from puzzles.costs import Cost
from puzzles.puzzle import Puzzle, State
from solvers.budget import Meter, OutOfBudgetError, Resumable
from solvers.oracle import Oracle

_SHALLOW = 1 / 8  # of the table


class LayeredOracle(Oracle):
    """A shallow answer stops the filling early. Otherwise the table is finished in one go, so
    that no later hint waits."""

    def __init__(self, puzzle: Puzzle, size: int) -> None:
        super().__init__(puzzle)
        self._size = size
        self._filling = Resumable(self._fill)
        self._depth = self._filled = 0

    @abstractmethod
    def _fill(self) -> Iterator[tuple[int, int]]:
        """Now and then, yield the cost up to which the table is whole, and its entries so far."""

    def finish(self, meter: Meter) -> bool:
        for depth, filled in self._filling:
            self._depth = depth
            self._filled = filled
            meter.tick(self._filled, self._filled / self._size)
        return True

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        if (cost := self.recall(state)) is not None:
            return cost
        while within is None or self._depth < within or cost is not None:
            if cost is not None and self._filled < _SHALLOW * self._size:
                break
            try:
                meter.tick(self._filled, self._filled / self._size)
                self._depth, self._filled = next(self._filling)
            except StopIteration:
                return self.recall(state)
            except OutOfBudgetError:
                if cost is None:
                    raise
                break
            except (KeyboardInterrupt, MemoryError):
                self._depth = 0
                raise
            cost = self.recall(state)
        return cost
