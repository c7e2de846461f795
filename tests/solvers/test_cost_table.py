"""Adding the states of routes to a table of costs."""

import tracemalloc

import numpy as np

from solvers.arrays.table import CostTable


def test_known_states_and_new_ones_each_keep_their_cost():
    known = CostTable(np.array([3, 8, 20]), np.array([2, -1, 7], np.int32))
    keys, costs = known.including([np.zeros(0, int), np.array([1, 9]), np.array([3, 5, 30])])
    assert [*zip(keys, costs, strict=True)] == [
        (1, 1),
        (3, 2),
        (5, 2),
        (8, -1),
        (9, 1),
        (20, 7),
        (30, 2),
    ]


def test_routes_that_hold_most_of_a_search_take_little_more_memory():
    states = 2_000_000
    by_cost = [np.arange(cost, states, 100, dtype=np.int64) for cost in range(100)]
    tracemalloc.start()
    table = CostTable(by_cost[0][:0], np.zeros(0, np.int32)).including(by_cost)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert np.array_equal(table.costs, table.keys % 100)
    assert peak < 28 * states
