"""The table of costs against a fire, at every position and time, against a naive search."""

from itertools import product

import pytest

from puzzles import Game, loads
from solvers import Solver
from solvers.arrays import layers, table_maker, timetable, walkers
from solvers.arrays.table import NO_WIN
from solvers.budget import Meter
from tests.samples import level_text
from tests.solvers.test_arrays import cases, naive_costs, small_batches  # noqa: F401

DETOUR = ["###*###", "###.###", "###.###", "###.###", "S.....X", "v#####.", "......."]


def prepared(board):
    puzzle = loads(level_text("escape", board=board))[0].puzzle
    arrays = walkers.for_escape(puzzle, Meter(None))
    arrays.prepare(Meter(None))
    return puzzle, arrays


@pytest.mark.parametrize("more", ["*", "*" + "." * 20, "*~~~~", "*#####" + "." * 10])
def test_it_holds_every_cost(more):
    tables = 0
    for puzzle, costs, arrays in cases("escape", 60, more):
        arrays.prepare(Meter(None))
        if isinstance(arrays.table, timetable.Timetable):
            tables += 1
            for state, cost in costs.items():
                stored = arrays.table.look_up(arrays._rules.pack(state))
                assert stored == (NO_WIN if cost is None else cost), (puzzle, state)
    assert tables > 10


def test_a_state_costs_more_the_later_it_is_met():
    puzzle, arrays = prepared(DETOUR)
    game = Game(puzzle)
    assert arrays.recall(game.state) == 6
    game.play("R")
    game.play("L")
    assert arrays.recall(game.state) == 10
    assert len(list(arrays.route(game.state))) == 10
    assert len(arrays.table.keys) < len(arrays.table.costs) < len(naive_costs(puzzle))


def test_a_time_that_the_start_does_not_lead_to_gets_a_search():
    puzzle, arrays = prepared(DETOUR)
    for row, column in product([4, 6], range(6)):
        state = (row, column, *puzzle.start[2:])
        assert arrays.cost_to_win(state, Meter(None)) == 6 - column + row - 4


def test_with_too_many_entries_it_is_left_to_the_searches(monkeypatch):
    monkeypatch.setattr(table_maker, "BYTES_AN_ENTRY", 10**12)
    puzzle, arrays = prepared(DETOUR)
    assert not arrays.table
    for state, cost in naive_costs(puzzle).items():
        assert arrays.cost_to_win(state, Meter(None)) == cost


@pytest.mark.parametrize(("ground", "par"), [(".", 400), ("~", 399)])
def test_after_spare_time_a_burning_room_needs_no_search(ground, par, monkeypatch):
    side = 200
    rows = ["Sa" + "." * (side - 2), *["." * side] * side, "." * (side - 2) + "AX"]
    rows[150] = "*" + "." * 20 + "#" + ground + "." * (side - 23)
    rows[149] = rows[151] = "#" * 22 + "." * (side - 22)
    puzzle = loads(level_text("escape", board=rows))[0].puzzle
    monkeypatch.setattr(layers, "BATCH", 32_768)
    solver, game = Solver(puzzle), Game(puzzle)
    assert solver.solve().cost == par
    solver.prepare()
    monkeypatch.setattr(layers.Layers, "grow", None)
    monkeypatch.setattr("solvers.fast.escape._Search", None)
    for move in "DURL":
        game.play(move)
    assert solver.advise(game).remaining == par
