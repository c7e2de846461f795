"""Works toward the table of all that the start leads to, as far as each caller will pay for."""

from functools import partial

from solvers.arrays.layers import Layers
from solvers.arrays.packed import PackedRules, Places
from solvers.arrays.table import CostTable, bytes_a_state, tabulate
from solvers.budget import BYTES_A_STATE, Meter, Resumable

_SURE_GUESS = 1_000_000  # states, after which a search's growth shows how many are to come
_CORRIDOR_WIDTH = 200  # states a layer, below which the compiled search is quicker
_WORTH_SCIPY = 10_000  # places


class TableMaker:
    """The states come from the search from the start or, in corridors, a plane at a time."""

    def __init__(self, rules: PackedRules, from_start: Layers) -> None:
        self._rules = rules
        self._from_start = from_start
        self._has_tried_planes = False
        self._has_planes = False
        self._tabulating: Resumable[CostTable | None] | None = None
        self.table: CostTable | None = None

    def work(self, meter: Meter, most_states: float, guesses: bool = True) -> None:
        """It stops past so many states; or, if it `guesses`, once there seem to be more."""
        search = self._from_start
        while not self._tabulating and self._may_fit(meter):
            if search.is_exhausted:
                work = partial(tabulate, self._rules, search.layers, search.moves)
                self._tabulating = Resumable(work)
            elif (search.likely_size if guesses else search.size) >= most_states:
                break
            elif not self.takes_corridors(meter):
                search.grow(meter)
        if self._tabulating and (self._has_planes or search.size < most_states):
            for table in self._tabulating:
                self.table = table
                if not table:
                    meter.tick(search.size, 0)

    def takes_corridors(self, meter: Meter) -> bool:
        """Whether the start's layers are thin, and a table of its planes is under way instead."""
        if not self._has_tried_planes and self._from_start.is_narrower_than(_CORRIDOR_WIDTH):
            places = self._rules.places
            if places and len(places.values) >= _WORTH_SCIPY:
                self._try_planes(places, meter)
            self._has_tried_planes = True
        return self._has_planes

    def _try_planes(self, places: Places, meter: Meter) -> None:
        from solvers.arrays.planes import PlaneSearch  # scipy is slow to import

        search = PlaneSearch(self._rules, places)
        if search.run(self._from_start.origin, meter, _room_for_a_table(meter)):
            work = partial(tabulate, self._rules, search.runs, search.most_moves, is_thin=True)
            self._tabulating = Resumable(work)
            self._has_planes = True

    def _may_fit(self, meter: Meter) -> bool:
        search = self._from_start
        states = search.likely_size if search.size > _SURE_GUESS else search.size
        expanded = search.size - len(search.layers[-1])
        return states * bytes_a_state(search.moves / (expanded or 1)) <= _room_for_a_table(meter)


def _room_for_a_table(meter: Meter) -> float:
    """In bytes. The rest is for a search that is needed while the table is half made."""
    return 0.75 * meter.budget.states * BYTES_A_STATE
