"""The graph that the later searches of a game share, against a naive search."""

from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import numpy as np
import pytest

from solvers import Budget, CancelledError
from solvers.arrays import explored, key_sets
from solvers.arrays import oracle as array_oracle
from solvers.budget import Meter
from tests.solvers.test_arrays import cases


@pytest.fixture(autouse=True)
def without_tables(monkeypatch):
    monkeypatch.setattr(array_oracle, "_LEAST_STAKE", -(10**9))
    monkeypatch.setattr(array_oracle, "_WORTH_BOUNDS", 0)
    monkeypatch.setattr(array_oracle, "_GRAPH_GROWTH", 0)
    monkeypatch.setattr(key_sets, "_LARGE_RUN", 30)


def solved(kind, seeds):
    for puzzle, costs, arrays in cases(kind, seeds):
        if arrays.cost_to_win(puzzle.start, Meter(None)):
            yield puzzle, costs, arrays


def test_a_state_keeps_its_number():
    random, numbering, given = Random(0), key_sets.Numbering(), {}
    for _ in range(60):
        keys = random.choices(range(500), k=random.randint(0, 20))
        first = numbering.size
        numbers, new = numbering.number(np.array(keys, np.int64))
        assert set(new.tolist()) == set(keys) - set(given)
        given |= {key: number for number, key in enumerate(new.tolist(), first)}
        assert numbers.tolist() == [given[key] for key in keys]
    assert sorted(given.values()) == list(range(numbering.size))


@pytest.mark.parametrize("kind", ["coins", "marbles"])
@pytest.mark.parametrize("overflows", [False, True])
def test_every_cost_is_the_naive_one(kind, overflows, monkeypatch):
    if overflows:
        monkeypatch.setattr(explored, "most_nodes", lambda meter: 25)
    kept = set()
    for puzzle, costs, arrays in solved(kind, 70):
        random = Random(len(costs))
        for state in random.sample(list(costs), min(len(costs), 20)):
            within = random.choice([None, None, random.randint(0, 6)])
            cost = costs[state]
            meant = None if cost is None or (within is not None and cost > within) else cost
            had_one = bool(arrays._graph)
            assert arrays.cost_to_win(state, Meter(None), within) == meant, (puzzle, state)
            assert meant is None or len(list(arrays.route(state))) == meant
            kept |= {bool(arrays._graph)} if had_one else set()
    assert kept == ({False, True} if overflows else {True})


@pytest.mark.parametrize("kind", ["coins", "marbles"])
def test_no_later_hint_makes_a_states_moves_twice_however_it_is_interrupted(kind):
    stops = 0
    for puzzle, costs, arrays in solved(kind, 30):
        arrays.trace(Meter(None))
        expanded = Counter()

        def counting(keys, after=arrays._rules.after, expanded=expanded):
            expanded.update(keys.tolist())
            return after(keys)

        arrays._rules.after = counting
        for state in list(costs)[:40]:
            for patience in count():
                ticks = count(patience * 3, -1)
                budget = Budget(cancelled=lambda ticks=ticks: next(ticks) < 0)
                with suppress(CancelledError):
                    assert arrays.cost_to_win(state, Meter(budget)) == costs[state], (puzzle, state)
                    break
                stops += 1
        assert not arrays._graph or max(expanded.values(), default=1) == 1
    assert stops > 50
