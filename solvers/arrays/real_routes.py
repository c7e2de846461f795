"""Follows the best routes of rules that leave cracks out, and keeps those that are real."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from puzzles.puzzle import Puzzle, State
from solvers.arrays.cracked_rules import CrackedRules, Heeded
from solvers.arrays.oracle import ArrayOracle
from solvers.arrays.packed import Keys
from solvers.arrays.table import CostTable
from solvers.budget import BYTES_A_STATE, Meter

_SPARE_STEPS = 200  # that a walk may take back, before it blames any crack
_LONG_WALK = 3_000  # moves; a longer route is checked only where it meets a crack


class Eased(NamedTuple):
    """Its costs are never above the real ones, for a state in which its `gone` have crumbled."""

    heeded: Heeded
    rules: CrackedRules
    oracle: ArrayOracle

    def costs(self, cost: int, state: State) -> bool:
        return self.oracle.recall(state) == cost

    def packs_to(self, key: int, state: State) -> bool:
        return self.rules.pack(state) == key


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
        if self._rules.crumbled(state) != self._crumbled[bisect_right(self._changes, spent) - 1]:
            return None
        return len(self._spent.keys) - 1 - spent


class RealRoutes:
    """The cost to win from each state along them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._walked: dict[State, int] = {}
        self._long: list[_LongRoute] = []
        self.bytes_held = 0

    def cost(self, state: State) -> int | None:
        cost = self._walked.get(state)
        for route in self._long[::-1]:
            cost = route.cost(state) if cost is None else cost
        return cost

    def follow(self, origin: State, cost: int, eased: Eased, meter: Meter) -> int:
        """Learns a real route of this eased cost; or else gives a crack that was in the way."""
        eased.oracle.trace(meter)
        keys = eased.oracle.compiled_route(origin, meter) if cost > _LONG_WALK else None
        if keys is None:
            return self._walk(origin, cost, eased, meter)
        return self._check(origin, keys, eased, meter)

    def _walk(self, origin: State, cost: int, eased: Eased, meter: Meter) -> int:
        route = [origin]
        forks = [self._onward(origin, cost, eased)]
        dead_ends: set[State] = set()
        blamed = 0
        while (left := cost + 1 - len(route)) and self._walked.get(route[-1]) != left:
            meter.check(len(route))
            if after := next((each for each in forks[-1] if each not in dead_ends), None):
                route.append(after)
                forks.append(self._onward(after, left - 1, eased))
                continue
            blamed = blamed or self._to_blame(route[-1], eased, partial(eased.costs, left - 1))
            dead_ends.add(route.pop())
            forks.pop()
            if not route or len(dead_ends) > _SPARE_STEPS:
                return blamed
        self._walked |= {state: cost - spent for spent, state in enumerate(route)}
        self.bytes_held += BYTES_A_STATE * len(route)
        return 0

    def _onward(self, state: State, cost: int, eased: Eased) -> Iterator[State]:
        """The states after it that seem a move nearer to a win, with those on a crack last."""
        afters = [step.state for step in self._puzzle.steps(state)]
        afters.sort(key=eased.rules.crack_under)
        return filter(partial(eased.costs, cost - 1), afters)

    def _check(self, origin: State, keys: Keys, eased: Eased, meter: Meter) -> int:
        """Away from the cracks, an eased move is a real one."""
        rules = eased.rules
        crumbled = rules.crumbled(origin)
        crumbled_from = {0: crumbled}
        for spent in rules.meets_a_crack(keys[:-1]).nonzero()[0].tolist():
            meter.tick(spent, 0)
            state = rules.with_crumbled(rules.unpack(keys.item(spent)), crumbled)
            is_next = partial(eased.packs_to, keys.item(spent + 1))
            after = next((s.state for s in self._puzzle.steps(state) if is_next(s.state)), None)
            if not after:
                return self._to_blame(state, eased, is_next)
            crumbled = crumbled_from[spent + 1] = rules.crumbled(after)
        self._long.append(_LongRoute(rules, keys, crumbled_from))
        self.bytes_held += 2 * keys.nbytes
        return 0

    def _to_blame(self, stuck: State, eased: Eased, is_next: Callable[[State], bool]) -> int:
        """A crack that would let the route go on, were it whole; or, to stop a slide, crumbled."""
        rules = eased.rules
        for step in self._puzzle.steps(rules.with_crumbled(stuck, 0)):
            if crack := rules.crack_under(step.state) & ~eased.heeded.cracks:
                otherwise = rules.with_crumbled(stuck, rules.crumbled(stuck) ^ crack)
                if any(is_next(each.state) for each in self._puzzle.steps(otherwise)):
                    return crack
        raise AssertionError(f"no crack keeps {stuck} from going on")
