"""Works toward the table of all that the start leads to, as far as each caller will pay for."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from solvers.arrays.earliest import EarliestLayers
from solvers.arrays.layers import THIN_DEPTH, Layers
from solvers.arrays.packed import ClockedRules, PackedRules
from solvers.arrays.table import CostTable, bytes_a_state, tabulate
from solvers.arrays.timetable import BYTES_AN_ENTRY, Timetable, make_timetable
from solvers.budget import BYTES_A_STATE, Meter, Resumable

if TYPE_CHECKING:
    from solvers.arrays.deadlines import DeadlineGraph

_SURE_GUESS = 1_000_000  # states, after which a search's growth shows how many are to come
_CORRIDOR_WIDTH = 200  # states a layer, below which the compiled search is quicker
_LANE_WIDTH = 3  # the same for a single lane, which shows after fewer layers
_LANE_DEPTH = 100
_MAZE_WIDTH = 1_500  # the same, once so many layers have cost a good part of its time
_MAZE_DEPTH = 2_000
_WORTH_SCIPY = 10_000  # places
_LAYERS_TO_LOAD = 800  # that take as long as loading scipy
_BYTES_FOR_TIMES = 24  # more for each state of a timetable, with its first entry
Table = CostTable | Timetable


class TableMaker:
    """The states come from the search from the start or, in corridors, a plane at a time.

    A clock would multiply the states, so a search of the earliest ones leads to a timetable or, in
    corridors, to a graph without the times.
    """

    def __init__(self, rules: PackedRules, from_start: Layers) -> None:
        self._rules = rules
        self._from_start = from_start
        keeps_each_time = rules.clock and not isinstance(from_start, EarliestLayers)
        self._may_try_planes = not keeps_each_time  # which they leave out
        self._tabulating: Resumable[Table | None] | None = None
        self.table: Table | None = None
        self.deadlines: DeadlineGraph | None = None  # in place of a table

    @property
    def _has_planes(self) -> bool:
        """Only they give a result without a pass over the search."""
        return not self._tabulating and bool(self.table or self.deadlines)

    def work(self, meter: Meter, most_states: float, guesses: bool = True) -> None:
        """It stops past so many states; or, if it `guesses`, once there seem to be more."""
        search = self._from_start
        while not (self._tabulating or self._has_planes) and self._may_fit(meter):
            if search.is_exhausted:
                self._tabulating = Resumable(self._last_pass(meter))
            elif (search.likely_size if guesses else search.size) >= most_states:
                break
            elif not self.takes_corridors(search, meter):
                search.grow(meter)
        if self._tabulating and search.size < most_states:
            for table in self._tabulating:
                self.table = table
                if not table:
                    meter.tick(search.size, 0)

    def _last_pass(self, meter: Meter) -> Callable[[], Iterator[Table | None]]:
        rules, search = self._rules, self._from_start
        if isinstance(rules, ClockedRules) and isinstance(search, EarliestLayers):
            spare = _room_for_a_table(meter) - search.size * self._bytes_a_state
            return partial(make_timetable, rules, search, search.size + spare / BYTES_AN_ENTRY)
        return partial(tabulate, rules, search.layers, search.moves)

    def takes_corridors(self, search: Layers, meter: Meter) -> bool:
        """Whether a search has been thin, and the planes have taken its place."""
        if _is_in_a_corridor(search):
            self.try_planes(meter, len(search.layers))
        return self._has_planes

    def try_planes(self, meter: Meter, depth: int = 0) -> None:
        """Only once, unless it is interrupted. A small board waits for a search of some depth."""
        if self._may_try_planes and (depth > _LAYERS_TO_LOAD or self._is_worth_scipy):
            self._cross_planes(meter)
            self._may_try_planes = False

    @cached_property
    def _timeless(self) -> PackedRules:
        rules = self._rules
        return rules.timeless() if isinstance(rules, ClockedRules) and rules.clock else rules

    @cached_property
    def _is_worth_scipy(self) -> bool:
        places = self._timeless.places
        return not self._rules.is_exact or (len(places.values) if places else 0) >= _WORTH_SCIPY

    def _cross_planes(self, meter: Meter) -> None:
        rules, timeless = self._rules, self._timeless
        if not (places := timeless.places):
            return
        from solvers.arrays.deadlines import DeadlineGraph  # scipy is slow to import
        from solvers.arrays.planes import PlaneSearch

        origin = self._from_start.origin & ~rules.clock
        graph = PlaneSearch(timeless, places).run(origin, meter, _room_for_a_table(meter))
        if not graph:
            return
        if isinstance(rules, ClockedRules) and rules.clock:
            self.deadlines = DeadlineGraph(rules, graph)
        else:
            self.table = graph.table(meter)

    def _may_fit(self, meter: Meter) -> bool:
        search = self._from_start
        states = search.likely_size if search.size > _SURE_GUESS else search.size
        return states * self._bytes_a_state <= _room_for_a_table(meter)

    @property
    def _bytes_a_state(self) -> float:
        search = self._from_start
        expanded = search.size - len(search.layers[-1])
        for_times = _BYTES_FOR_TIMES if isinstance(search, EarliestLayers) else 0
        return bytes_a_state(search.moves / (expanded or 1)) + for_times


def _is_in_a_corridor(search: Layers) -> bool:
    if search.rules.is_exact and search.width_past(_LANE_DEPTH) < _LANE_WIDTH:
        return True  # other rules load scipy even for a small board, and so wait longer
    is_maze = search.width_past(_MAZE_DEPTH) < _MAZE_WIDTH
    return is_maze or search.width_past(THIN_DEPTH) < _CORRIDOR_WIDTH


def _room_for_a_table(meter: Meter) -> float:
    """In bytes. The rest is for a search that is needed while the table is half made."""
    return 0.75 * meter.budget.states * BYTES_A_STATE
