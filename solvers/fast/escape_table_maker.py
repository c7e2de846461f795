"""When a table should take over from an escape's floods, and which."""

from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING

from puzzles.grids.tiles import FIRE
from solvers.budget import BYTES_A_STATE, Meter
from solvers.fast.escape_layout import Layout
from solvers.fast.long_corridor import is_long_corridor
from solvers.oracle import Oracle, TooThinError

if TYPE_CHECKING:
    from solvers.arrays.walkers import WalkerOracle
    from solvers.fast.escape_table import EscapeTable

_WORTH_SCIPY = 500_000  # cells times allowance; less is done before scipy has loaded
_SLOWER_IN_STEP = 10  # times, for thin layers of floods that keep in step
_SLOWER_IN_ARRAYS = 10  # times, for a table of a board that is not bare
_NODES_A_CELL = 8  # of a bare board's table, made in the time that a flood takes for a cell
_SEARCHES_FOR_ARRAYS = 6  # floods that take as long as the arrays do for the same states
_FEW_PRIZES = 4  # kinds; of more, most sets may never be held, and only the arrays skip those
_MANY_PRIZES = 8  # the same, where the arrays would have room for few sets
_LARGE_BOARD = 10_000  # cells, with the margin; so any of the longest boards
_BYTES_TO_SEARCH = 80  # for a cell of the plane that the compiled search is in
_BYTES_IN_ARRAYS = 85  # of the budget, for a node of their planes
_CELLS_IN_A_FRAME = 20_000  # cells searched
_WORTH_A_TABLE = 400_000  # the same


def outgrows_the_arrays(layout: Layout, meter: Meter) -> bool:
    """Whether they may have no room for its planes, where a table of its own has."""
    is_large = len(layout.tolls) >= _LARGE_BOARD and bool(layout.puzzle.ladders or layout.jumps)
    return is_large and len(layout.prize_bits) <= _MANY_PRIZES and _bare_table_fits(layout, meter)


def _bare_table_fits(layout: Layout, meter: Meter) -> bool:
    size = len(layout.tolls) * (_BYTES_TO_SEARCH + 4 * layout.plane_count)
    return size <= meter.budget.states * BYTES_A_STATE


class EscapeTableMaker:
    """It tries in a long corridor, in spare time, and once floods have cost as much as a table."""

    def __init__(self, layout: Layout) -> None:
        puzzle = layout.puzzle
        self.table: Oracle | None = None
        self._layout = layout
        self._burns = FIRE in puzzle.tiles
        self._nodes = len(layout.tolls) * (1 + puzzle.ladders + puzzle.jumps)
        keeps_in_step = layout.prizes or self._burns
        is_large = self._nodes * (_SLOWER_IN_STEP if keeps_in_step else 1) >= _WORTH_SCIPY
        self._watches_for_corridors = is_large
        self._searches = 0
        self._searched = 0  # cells, over all the floods so far
        self._largest_search = 0  # cells, which a table's states are no fewer than
        self._next_try = _WORTH_A_TABLE  # cells searched
        self._arrays: WalkerOracle | None = None  # each of these may be half made
        self._escape_table: EscapeTable | None = None

    def _is_bare(self, meter: Meter) -> bool:
        """Whether its table needs no array search."""
        layout = self._layout
        if self._burns:
            return layout.plane_count == 1
        return len(layout.prize_bits) <= _FEW_PRIZES or outgrows_the_arrays(layout, meter)

    def count_search(self, cells: int) -> None:
        self._searches += 1
        self._searched += cells
        self._largest_search = max(self._largest_search, cells)

    def try_if_it_pays(self, meter: Meter) -> None:
        """Rent, then buy."""
        if self._is_bare(meter):
            price = self._layout.state_count // _NODES_A_CELL
        else:
            price = _SEARCHES_FOR_ARRAYS * self._largest_search
        if not self.table and self._searched > max(price, self._next_try):
            self._try(meter, self._searched / 2)

    def try_in_spare_time(self, meter: Meter) -> None:
        if not self.table and self._searched > _CELLS_IN_A_FRAME:
            self._try(meter, inf)

    def takes_over(self, meter: Meter, depth: int, visited: int, sets: int) -> bool:
        """Whether floods for so many sets of things held are in a corridor, and it has a table."""
        if not self._watches_for_corridors or not self._is_too_thin(meter, depth, visited, sets):
            return False
        planes_may_fit = self._nodes * _BYTES_IN_ARRAYS <= meter.budget.states * BYTES_A_STATE
        self._try(meter, max(_WORTH_A_TABLE, 4 * visited), by_planes=planes_may_fit)
        self._watches_for_corridors = False
        return self.table is not None

    def _is_too_thin(self, meter: Meter, depth: int, visited: int, sets: int) -> bool:
        """A table is taken to save as many searches again as there have been."""
        slowness: float = _SLOWER_IN_ARRAYS
        if self._is_bare(meter):  # the average flood is set against its share of the table
            slowness = (1 << len(self._layout.prize_bits)) / sets
            visited //= sets
        return is_long_corridor(depth, visited, self._nodes, slowness / (1 + self._searches))

    def _try(self, meter: Meter, most_states: float, by_planes: bool = False) -> None:
        """Each table needs numpy or scipy, which are slow to import."""
        if self._is_bare(meter):
            self.table = self._bare_table(meter)
        else:
            self.table = self._array_table(meter, most_states, by_planes)
        self._next_try = max(self._next_try, 2 * self._searched)

    def _bare_table(self, meter: Meter) -> Oracle | None:
        layout = self._layout
        if not _bare_table_fits(layout, meter):
            return None
        if self._burns:
            from solvers.fast.fire_race import FireRace

            return FireRace(layout, meter)
        from solvers.fast.escape_table import EscapeTable

        self._escape_table = self._escape_table or EscapeTable(layout)
        self._escape_table.prepare(meter)
        return self._escape_table

    def _array_table(self, meter: Meter, most_states: float, by_planes: bool) -> Oracle | None:
        from solvers.arrays.oracle import ArrayOracle
        from solvers.arrays.walkers import for_escape

        self._arrays = self._arrays or for_escape(self._layout.puzzle, meter)
        if by_planes and isinstance(self._arrays, ArrayOracle):
            self._arrays.try_planes(meter)  # its own layers hold every allowance, and look wider
        with suppress(TooThinError):
            if self._arrays and self._arrays.try_for_a_table(meter, most_states):
                return self._arrays
        return None
