"""The compiled search, against relaxing every edge until nothing changes."""

from random import Random

import numpy as np
import pytest

from solvers.arrays import compiled


def relaxed(ends, delays, length):
    distances = dict(delays)
    for _ in ends:
        for node, distance in list(distances.items()):
            for end in ends[node]:
                distances[end] = min(distances.get(end, distance + length), distance + length)
    return [distances.get(node, compiled.UNREACHED) for node in range(len(ends))]


@pytest.mark.parametrize("length", [1, 2])
def test_sources_may_start_late(length, monkeypatch):
    monkeypatch.setattr(compiled, "_USUAL_LINKS", 2)
    for seed in range(100):
        random = Random(seed)
        nodes = random.randint(1, 25)
        ends = [[min(node + 1, nodes - 1), random.randint(0, node)] for node in range(nodes)]
        graph = compiled.CompiledGraph(nodes, 2 * nodes, longest_delay=40)
        graph.starts[:] = range(0, 2 * nodes, 2)
        graph.ends[:] = np.ravel(ends)
        for _ in range(4):  # each search guesses its depth from the one before
            sources = random.sample(range(nodes), random.randint(0, min(nodes, 4)))
            delays = sorted(random.choices([0, 1, 1, 5, 40], k=len(sources)))
            found = graph.distances(np.array(sources, np.intp), np.array(delays, np.intp), length)
            assert found.tolist() == relaxed(ends, zip(sources, delays, strict=True), length)


def test_every_node_may_start_at_a_time_of_its_own(monkeypatch):
    monkeypatch.setattr(compiled, "_USUAL_LINKS", 0)
    graph = compiled.CompiledGraph(10, 10, longest_delay=10)
    graph.starts[:] = graph.ends[:] = range(10)
    delays = np.arange(1, 11)
    assert graph.distances(np.arange(10), delays).tolist() == delays.tolist()


@pytest.mark.parametrize("length", [1, 2])
def test_the_chain_has_room_for_the_deepest_search(length, monkeypatch):
    monkeypatch.setattr(compiled, "_USUAL_LINKS", 0)
    graph = compiled.CompiledGraph(10, 10, longest_delay=30, most_sources=31)
    graph.starts[:], graph.ends[:] = range(10), range(1, 11)
    last = graph.distances(np.array([0]), np.array([30]), length)
    assert last.tolist() == [30 + node * length for node in range(10)]
    repeated = graph.distances(np.zeros(31, np.intp), np.arange(31), length)
    assert repeated.tolist() == [node * length for node in range(10)]


def test_scipy_searches_the_graph_without_a_copy(monkeypatch):
    matrices = []
    search = compiled.breadth_first_order
    monkeypatch.setattr(
        compiled,
        "breadth_first_order",
        lambda matrix, root: matrices.append(matrix) or search(matrix, root),
    )
    graph = compiled.CompiledGraph.of_degree(100, 1)
    graph.reached(np.array([5]))
    assert np.shares_memory(matrices[0].indices, graph.ends)
