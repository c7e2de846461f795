"""The search over light cells alone, against relaxing every step until nothing changes."""

from random import Random

import numpy as np
import pytest

from solvers.arrays import checkerboard, compiled
from solvers.arrays.cell_costs import NO_WIN
from solvers.budget import Meter


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    """So that a small board has several chunks, and some searches outrun their first chain."""
    monkeypatch.setattr(checkerboard, "_CHUNK", 4)
    monkeypatch.setattr(checkerboard, "_SAMPLED", 1)
    monkeypatch.setattr(compiled, "_USUAL_LINKS", 4)


def boards():
    """Each with the cells within its margin, those of its floor, and the number of all."""
    for seed in range(150):
        random = Random(seed)
        height, width = random.randint(1, 7), random.choice([3, 5, 7, 9])
        cells = [(r + 2) * width + c for r in range(height) for c in range(1, width - 1)]
        floor = {cell for cell in cells if random.random() < (0.5, 0.8, 1)[seed % 3]}
        is_floor = np.array([cell in floor for cell in range((height + 4) * width)])
        board = checkerboard.Checkerboard(is_floor, width, Meter(None), highest_price=30)
        yield random, board, width, cells, floor, len(is_floor)


def relaxed(prices, cells, floor, width):
    costs = {cell: prices.get(cell, int(NO_WIN)) for cell in cells}
    before = None
    while costs != before:
        before = dict(costs)
        for cell in cells:
            for beside in floor & {cell - width, cell - 1, cell + 1, cell + width}:
                costs[cell] = min(costs[cell], costs[beside] + 1)
    return costs


def test_prices_of_any_parity_spread_from_either_colour():
    for random, board, width, cells, floor, size in boards():
        for count in (0, 1, 1, 2, 5, len(cells)):
            priced = random.sample(cells, min(count, len(cells)))
            prices = {cell: random.choice([0, 1, 2, 7, 30]) for cell in priced}
            costs = np.array([prices.get(cell, NO_WIN) for cell in range(size)], np.uint32)
            board.spread(costs)
            assert {cell: costs[cell] for cell in cells} == relaxed(prices, cells, floor, width)


def test_only_the_floor_has_steps_to_a_goal():
    for random, board, width, _, floor, size in boards():
        for count in (1, 3, len(floor)):
            goals = random.sample(sorted(floor), min(count, len(floor)))
            steps = relaxed(dict.fromkeys(goals, 0), floor, floor, width)
            assert board.toward(goals).tolist() == [steps.get(at, NO_WIN) for at in range(size)]


@pytest.mark.parametrize("indent", [1, 2])
def test_a_mazes_junctions_are_the_nodes_on_either_colour(indent):
    rows = ["", "", ".....", "##.##", ".....", "", ""]
    cells = "".join(("#" * indent + row).ljust(9, "#") for row in rows)
    board = checkerboard.Checkerboard(np.array([*cells]) == ".", 9, Meter(None))
    assert len(board._graph.ends) == 2 * 5  # the five passages, each way
