"""An escape with both ladders and jumps, which no flood takes, and no tiles."""

from time import monotonic

from puzzles.costs import Cost
from puzzles.kinds.escape.rules import Escape
from puzzles.puzzle import State
from solvers.arrays.walkers import WalkerOracle, for_escape
from solvers.budget import Meter, OutOfBudgetError
from solvers.fast.escape_layout import Layout
from solvers.fast.escape_table_maker import outgrows_the_arrays
from solvers.oracle import Oracle, TooThinError

_WORTH_SCIPY = 500_000  # states; fewer are searched before scipy has loaded
_TRIAL_SECONDS_A_STATE = 1e-8  # about a quarter of the time that a table takes


def choose(puzzle: Escape, meter: Meter) -> Oracle | None:
    layout = Layout(puzzle)
    if layout.state_count >= _WORTH_SCIPY and outgrows_the_arrays(layout, meter):
        return ArraysThenTable(layout)
    return for_escape(puzzle, meter)


class ArraysThenTable(Oracle):
    """Rent, then buy. An array search soon finds a near win, and only a table finds a far one.

    The rent is counted in seconds, as a state of a thin layer takes far longer than others.
    """

    puzzle: Escape
    is_quick = False

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout.puzzle)
        self._layout = layout
        self._trial_seconds = layout.state_count * _TRIAL_SECONDS_A_STATE  # that are left
        self._arrays: WalkerOracle | None = None  # kept once they have given an answer
        self._table: Oracle | None = None  # it may be half made

    def recall(self, state: State) -> Cost | None:
        arrays = self._arrays  # another thread may finish the table, and drop them
        cost = self._table.recall(state) if self._table else None
        return arrays.recall(state) if cost is None and arrays else cost

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        if self._trial_seconds > 0:
            began = monotonic()
            try:
                return self._ask_the_arrays(state, meter.for_seconds(self._trial_seconds), within)
            except (OutOfBudgetError, TooThinError):
                meter.tick(0, 0)  # it may be the caller's time that has run out
                self._trial_seconds = 0
            finally:
                self._trial_seconds -= monotonic() - began
        self.prepare(meter)
        return self.recall(state)

    def _ask_the_arrays(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        arrays = self._arrays or for_escape(self.puzzle, meter)
        if not arrays:
            raise OutOfBudgetError
        cost = arrays.find(state, meter, within)
        self._arrays = arrays
        return cost

    def prepare(self, meter: Meter) -> None:
        from solvers.fast.escape_table import EscapeTable  # scipy is slow to import

        self._table = self._table or EscapeTable(self._layout)
        self._table.prepare(meter)
        self._trial_seconds = 0
        self._arrays = None
        self.is_quick = True
