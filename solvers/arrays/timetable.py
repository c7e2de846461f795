"""Every cost to win against a clock, in about the room that the states take without their times.

A later start can only cost more. So a state needs just its few different costs, each with the
latest time at which it holds. One pass back from the wins finds them, the cheapest first.
"""

from bisect import bisect_left
from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from solvers.arrays.earliest import EarliestLayers
from solvers.arrays.key_sets import distinct, index_among, sort_in_steps, union
from solvers.arrays.layers import batches
from solvers.arrays.moves_into import MovesInto, moves_into
from solvers.arrays.packed import HOPELESS, ClockedRules, Keys
from solvers.arrays.table import NO_WIN, indexer

BYTES_AN_ENTRY = 16  # while the table is made


class Timetable(NamedTuple):
    """It holds each state from the earliest time at which the start leads to it."""

    rules: ClockedRules
    keys: Keys  # sorted, and without their times
    earliest: Keys  # by state
    firsts: Keys  # by state, where its entries begin
    latest: Keys  # by entry; a state's rise, as its costs do
    costs: Keys  # by entry

    def look_up(self, key: int) -> int | None:
        """It may give `NO_WIN`; and None, if it does not hold the state."""
        time = self.rules.time_of(key)
        at = index_among(key & ~self.rules.clock, self.keys)
        if at is None or time < self.earliest.item(at):
            return None
        end = self.firsts.item(at + 1)
        entry = bisect_left(self.latest.data, time, self.firsts.item(at), end)
        return self.costs.item(entry) if entry < end else NO_WIN

    @property
    def bytes_held(self) -> int:
        arrays = self.keys, self.earliest, self.firsts, self.latest, self.costs
        return sum(array.nbytes for array in arrays)


class _Entries(NamedTuple):
    """Those of one cost."""

    states: Keys  # their indexes
    latest: Keys


def make_timetable(
    rules: ClockedRules, search: EarliestLayers, most_entries: float
) -> Iterator[Timetable | None]:
    """The search has run out. It yields None now and then; and at last the table, if that fits."""
    keys = np.concatenate([layer & ~rules.clock for layer in search.layers])
    yield from sort_in_steps(keys)
    index_of = indexer(keys)
    earliest = np.empty(len(keys), np.int32)
    for layer in filter(len, search.layers):
        yield None
        earliest[index_of(layer & ~rules.clock)] = rules.time_of(layer.item(0))
    moves = yield from moves_into(
        rules,
        rules.at_times(keys, earliest),
        lambda after: index_of(after & ~rules.clock),
        search.moves,
    )
    by_cost = yield from _entries_by_cost(rules, keys, earliest, moves, most_entries)
    del moves
    if by_cost is not None:
        firsts, latest, costs = yield from _by_state(by_cost, len(keys))
        yield Timetable(rules, keys, earliest, firsts, latest, costs)


def _entries_by_cost(
    rules: ClockedRules, keys: Keys, earliest: Keys, moves: MovesInto, most_entries: float
) -> Generator[None, None, list[_Entries] | None]:
    """A state gets an entry whenever a dearer route lets it start later than any before."""
    wins = np.concatenate([rules.is_won(batch) for batch in batches(keys)]).nonzero()[0]
    latest = earliest - 1  # so far; an entry for an earlier time would never be read
    latest[wins] = HOPELESS
    by_cost = [_Entries(wins, latest.take(wins))]
    count = len(wins)
    while len(by_cost[-1].states):
        found = []
        for states, times in zip(*map(batches, by_cost[-1]), strict=True):
            yield
            before, counts = moves.before(states)
            starts = np.minimum(times.repeat(counts), rules.deadlines(keys.take(before)))
            starts -= starts != HOPELESS
            later = (starts > latest.take(before)).nonzero()[0]
            np.maximum.at(latest, before.take(later), starts.take(later))
            found.append(distinct(before.take(later)))
        states = union(found)
        by_cost.append(_Entries(states, latest.take(states)))
        count += len(states)
        if count > most_entries:
            return None
    return by_cost


def _by_state(by_cost: list[_Entries], states: int) -> Generator[None, None, tuple[Keys, ...]]:
    """Where each state's entries begin, and their times and costs."""
    firsts = np.zeros(states + 1, np.int32)
    for entries in by_cost:
        yield
        firsts[entries.states] += 1
    firsts.cumsum(out=firsts)  # for now, where they end
    latest = np.empty(firsts[-1], np.int32)
    costs = np.empty(firsts[-1], np.int32)
    for cost, entries in reversed(list(enumerate(by_cost))):
        yield
        firsts[entries.states] = at = firsts.take(entries.states) - 1
        latest[at] = entries.latest
        costs[at] = cost
    return firsts, latest, costs
