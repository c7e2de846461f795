"""Each crack doubles the states, but few of them stand in a best route's way.

So the search heeds no crack at first. That can only lower a cost, and a route that the real rules
allow at that cost is a best one. Where they allow none, it heeds a crack to blame and tries again.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple

import numpy as np

from puzzles.costs import Cost
from puzzles.puzzle import Puzzle, State
from solvers.arrays.cracked_rules import EVERY_CRACK, CrackedRules, Heeded
from solvers.arrays.oracle import ArrayOracle
from solvers.arrays.packed import MOST_BITS, Keys
from solvers.arrays.table import CostTable, PackedPositions
from solvers.budget import Meter
from solvers.oracle import Oracle, TooThinError

_SPARE_STEPS = 200  # that the walk along the routes may take back, before it blames any crack
_WORTH_BOUNDS = 10_000  # states of a search, after which the next is worth guiding
_CLOSE = 2 / 3  # of a cost, for a bound
_LONG_WALK = 3_000  # moves; a longer route is checked only where it meets a crack
_WORTH_TRYING_ALL = 1 << 27  # as a bound on the states, of which few may be reached


class _Eased(NamedTuple):
    """Its costs are never above the real ones, for a state in which its `gone` have crumbled."""

    heeded: Heeded
    rules: CrackedRules
    oracle: ArrayOracle


def _costs(oracle: Oracle, cost: int, state: State) -> bool:
    return oracle.recall(state) == cost


def _packs_to(rules: CrackedRules, key: int, state: State) -> bool:
    return rules.pack(state) == key


class _LongRoute:
    """A real route, as its eased states and the moves at which the cracks change."""

    def __init__(self, rules: CrackedRules, keys: Keys, crumbled_from: dict[int, int]) -> None:
        self._rules = rules
        order = keys.argsort(kind="stable")
        self._spent = CostTable(keys.take(order), order.astype(np.int32))
        self._changes = list(crumbled_from)
        self._crumbled = list(crumbled_from.values())

    def cost(self, state: State) -> int | None:
        """None for a state that is not on it."""
        spent = self._spent.look_up(self._rules.pack(state))
        if spent is None:
            return None
        crumbled = self._crumbled[bisect_right(self._changes, spent) - 1]
        return (
            len(self._spent.keys) - 1 - spent if crumbled == self._rules.crumbled(state) else None
        )


class CrackOracle(Oracle):
    """It keeps the search that heeds no crack, and the latest one that heeds some."""

    def __init__(self, puzzle: Puzzle, rules: CrackedRules) -> None:
        super().__init__(puzzle)
        self._rules = rules
        heedless = rules.heeding(Heeded())
        self._heedless = _Eased(Heeded(), heedless, ArrayOracle(puzzle, heedless))
        self._latest = self._heedless
        self._known: dict[State, int] = {}  # along the real routes
        self._long_routes: list[_LongRoute] = []
        exact = rules.heeding(EVERY_CRACK)
        self._exact = ArrayOracle(puzzle, exact) if exact.bits <= MOST_BITS else None

    def recall(self, state: State) -> Cost | None:
        cost = self._known.get(state)
        for route in self._long_routes[::-1]:
            cost = route.cost(state) if cost is None else cost
        return self._table.recall(state) if cost is None and self._table else cost

    def find(self, state: State, meter: Meter, within: int | None) -> Cost | None:
        if self._table:
            return self._table.find(state, meter, within)
        eased = self._heedless
        while (known := self.recall(state)) is None:
            share = meter if eased is self._heedless else self._beside_heedless(meter)
            cost = eased.oracle.find(state, share, within)
            if cost is None or (within is not None and cost > within):
                return None
            eased.oracle.trace(meter)
            keys = eased.oracle.compiled_route(state, meter) if cost > _LONG_WALK else None
            if keys is None:
                blamed = self._walk(state, cost, eased, meter)
            else:
                blamed = self._check(state, keys, eased, meter)
            if blamed:
                eased = self._latest = self._stricter(eased, blamed, state, meter)
        return known

    def _beside_heedless(self, meter: Meter) -> Meter:
        return meter.less(self._heedless.oracle.bytes_held)

    def _walk(self, origin: State, cost: int, eased: _Eased, meter: Meter) -> int:
        """Learns a real route of this cost; or else gives a crack that was in the way."""
        route = [origin]
        forks = [self._onward(origin, cost, eased)]
        dead_ends: set[State] = set()
        blamed = 0
        while (left := cost + 1 - len(route)) and self._known.get(route[-1]) != left:
            meter.check(len(self._known) + len(route))
            if after := next((each for each in forks[-1] if each not in dead_ends), None):
                route.append(after)
                forks.append(self._onward(after, left - 1, eased))
                continue
            blamed = blamed or self._to_blame(
                route[-1], eased, partial(_costs, eased.oracle, left - 1)
            )
            dead_ends.add(route.pop())
            forks.pop()
            if not route or len(dead_ends) > _SPARE_STEPS:
                return blamed
        self._known.update((state, cost - spent) for spent, state in enumerate(route))
        return 0

    def _check(self, origin: State, keys: Keys, eased: _Eased, meter: Meter) -> int:
        """The same, for one route. Away from the cracks, its moves are real ones."""
        rules = eased.rules
        crumbled = rules.crumbled(origin)
        crumbled_from = {0: crumbled}
        for spent in rules.meets_a_crack(keys[:-1]).nonzero()[0].tolist():
            meter.tick(spent, 0)
            state = rules.with_crumbled(rules.unpack(keys.item(spent)), crumbled)
            afters = {rules.pack(step.state): step.state for step in self.puzzle.steps(state)}
            if not (after := afters.get(keys.item(spent + 1))):
                return self._to_blame(state, eased, partial(_packs_to, rules, keys.item(spent + 1)))
            crumbled = crumbled_from[spent + 1] = rules.crumbled(after)
        self._long_routes.append(_LongRoute(rules, keys, crumbled_from))
        return 0

    @property
    def _table(self) -> ArrayOracle | None:
        return self._exact if self._exact and self._exact.table else None

    def _onward(self, state: State, cost: int, eased: _Eased) -> Iterator[State]:
        """The states after it that seem a move nearer to a win, with those on a crack last."""
        afters = [step.state for step in self.puzzle.steps(state)]
        afters.sort(key=self._rules.crack_under)
        return (after for after in afters if eased.oracle.recall(after) == cost - 1)

    def _to_blame(self, stuck: State, eased: _Eased, is_next: Callable[[State], bool]) -> int:
        """A crack that would let the route go on, were it whole; or, to stop a slide, crumbled."""
        rules = self._rules
        for step in self.puzzle.steps(rules.with_crumbled(stuck, 0)):
            if crack := rules.crack_under(step.state) & ~eased.heeded.cracks:
                otherwise = rules.with_crumbled(stuck, rules.crumbled(stuck) ^ crack)
                if any(is_next(each.state) for each in self.puzzle.steps(otherwise)):
                    return crack
        raise AssertionError(f"no crack keeps {stuck} from going on")

    def _stricter(self, eased: _Eased, blamed: int, origin: State, meter: Meter) -> _Eased:
        gone = self._rules.crumbled(origin)
        latest = self._latest.heeded
        if blamed & latest.cracks and not latest.gone & ~gone:
            return self._latest
        heeded = Heeded((eased.heeded.live | blamed) & ~gone, gone)
        rules = self._rules.heeding(heeded, self._bounds(eased, origin, meter))
        if rules.bits > MOST_BITS:
            raise TooThinError  # only long corridors force a route past so many cracks
        return _Eased(heeded, rules, ArrayOracle(self.puzzle, rules, origin))

    def _bounds(self, eased: _Eased, origin: State, meter: Meter) -> CostTable | None:
        """The heedless costs guide the search after that one, unless they are far too low."""
        heedless = self._heedless.oracle
        if eased.oracle.searched > _WORTH_BOUNDS:
            heedless.try_for_a_table(meter, eased.oracle.searched)
        is_close = (heedless.recall(origin) or 0) > _CLOSE * (eased.oracle.recall(origin) or 0)
        return heedless.table if is_close else None

    def prepare(self, meter: Meter) -> None:
        self.try_for_a_table(meter, inf)

    def try_for_a_table(self, meter: Meter, most_states: float) -> bool:
        """The heedless one comes first. It gives whether there is an exact one now."""
        may_fit = self._heedless.oracle.try_for_a_table(meter, most_states)
        if self._exact and may_fit and self.puzzle.state_bound <= _WORTH_TRYING_ALL:
            return self._exact.try_for_a_table(self._beside_heedless(meter), most_states)
        return False

    def positions(self, meter: Meter, most_states: int) -> PackedPositions | None:
        """None if the states are too wide to pack."""
        return self._exact.positions(meter, most_states) if self._exact else None
