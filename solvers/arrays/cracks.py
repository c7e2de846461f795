"""Each crack doubles the states, but few of them stand in a best route's way.

So the search heeds no crack at first. That can only lower a cost, and a route that the real rules
allow at that cost is a best one. Where they allow none, it heeds a crack to blame and tries again.
"""

from math import inf

from puzzles.costs import Cost
from puzzles.puzzle import Puzzle, State
from solvers.arrays.cracked_rules import EVERY_CRACK, CrackedRules, Heeded
from solvers.arrays.oracle import ArrayOracle
from solvers.arrays.packed import MOST_BITS
from solvers.arrays.real_routes import Eased, RealRoutes
from solvers.arrays.table import CostTable, PackedPositions
from solvers.budget import Meter
from solvers.oracle import Oracle, TooThinError

_WORTH_BOUNDS = 10_000  # states of a search, after which the next is worth guiding
_LEAST_USEFUL_BOUND = 2 / 3  # as a share of the cost
_MOST_RECENT_BYTES = 50 << 20
_WORTH_TRYING_ALL = 1 << 27  # as a bound on the states, of which few may be reached


class CrackOracle(Oracle):
    """It keeps the search that heeds no crack, and the latest one that heeds some."""

    def __init__(self, puzzle: Puzzle, rules: CrackedRules) -> None:
        super().__init__(puzzle)
        self._rules = rules
        heedless = rules.heeding(Heeded())
        self._heedless = Eased(Heeded(), heedless, ArrayOracle(puzzle, heedless))
        self._latest = self._heedless
        self._kept = RealRoutes(puzzle)  # a solution may be read at any time
        # Questions with a limit come by the million, so only their later routes are held.
        self._recent = RealRoutes(puzzle)
        self._older = RealRoutes(puzzle)
        exact = rules.heeding(EVERY_CRACK)
        self._crack_count = exact.bits - heedless.bits
        self._exact = ArrayOracle(puzzle, exact) if exact.bits <= MOST_BITS else None

    def recall(self, state: State) -> Cost | None:
        for routes in (self._kept, self._recent, self._older):
            if (cost := routes.cost(state)) is not None:
                return cost
        return self._table.recall(state) if self._table else None

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        if self._table:
            return self._table.find(state, meter, within)
        if self._recent.bytes_held > _MOST_RECENT_BYTES:
            self._older, self._recent = self._recent, RealRoutes(self.puzzle)
        routes = self._kept if within is None or self._kept.cost(state) else self._recent
        eased = self._heedless
        while (known := routes.cost(state)) is None:
            share = meter if eased is self._heedless else self._beside_heedless(meter)
            cost = eased.oracle.find(state, share, within)
            if cost is None or (within is not None and cost > within):
                return None
            if blamed := routes.follow(state, cost, eased, meter):
                eased = self._latest = self._stricter(eased, blamed, state, meter)
        return known

    def _beside_heedless(self, meter: Meter) -> Meter:
        return meter.less(self._heedless.oracle.bytes_held)

    @property
    def _table(self) -> ArrayOracle | None:
        return self._exact if self._exact and self._exact.table else None

    def _stricter(self, eased: Eased, blamed: int, origin: State, meter: Meter) -> Eased:
        gone = self._rules.crumbled(origin)
        latest = self._latest.heeded
        if blamed & latest.cracks and not latest.gone & ~gone:
            return self._latest
        heeded = Heeded((eased.heeded.live | blamed) & ~gone, gone)
        rules = self._rules.heeding(heeded, self._bounds(eased, origin, meter))
        if rules.bits > MOST_BITS:
            raise TooThinError  # only long corridors force a route past so many cracks
        return Eased(heeded, rules, ArrayOracle(self.puzzle, rules, origin))

    def _bounds(self, eased: Eased, origin: State, meter: Meter) -> CostTable | None:
        """The heedless costs guide the search after that one, unless they are far too low."""
        heedless = self._heedless.oracle
        if eased.oracle.searched > _WORTH_BOUNDS:
            heedless.try_for_a_table(meter, eased.oracle.searched)
        bound = heedless.recall(origin) or 0
        cost = eased.oracle.recall(origin) or 0
        is_useful = bound > _LEAST_USEFUL_BOUND * cost
        return heedless.table if is_useful and isinstance(heedless.table, CostTable) else None

    def prepare(self, meter: Meter) -> None:
        self.try_for_a_table(meter, inf)

    def try_for_a_table(self, meter: Meter, most_states: float) -> bool:
        """The heedless one comes first. It gives whether there is an exact one now."""
        heedless = self._heedless.oracle
        heedless.try_for_a_table(meter, most_states)
        if not (self._exact and heedless.table):
            return False
        if len(heedless.table.keys) << self._crack_count > _WORTH_TRYING_ALL:
            return False
        return self._exact.try_for_a_table(self._beside_heedless(meter), most_states)

    def positions(self, meter: Meter, most_states: int) -> PackedPositions | None:
        """None if the states are too wide to pack."""
        return self._exact.positions(meter, most_states) if self._exact else None
