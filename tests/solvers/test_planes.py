"""The array search in corridors, a plane at a time, against a naive search."""

import tracemalloc
from random import Random

import pytest

from puzzles import Game, loads
from puzzles.grids import tiles
from solvers import Solver, oracle
from solvers.arrays import compiled, fire_times, planes, table_maker, walkers
from solvers.budget import Meter
from tests.samples import level_text
from tests.solvers.test_arrays import cases, naive_costs, random_puzzle, small_batches  # noqa: F401


@pytest.mark.parametrize("kind", ["knight", "escape"])
def test_corridors_are_tabulated_a_plane_at_a_time(kind, monkeypatch):
    monkeypatch.setattr(table_maker, "_is_in_a_corridor", lambda search: True)
    monkeypatch.setattr(table_maker, "_WORTH_SCIPY", 0)
    met = set()
    for puzzle, costs, arrays in cases(kind, 120):
        assert arrays.cost_to_win(puzzle.start, Meter(None)) == costs[puzzle.start], puzzle
        if arrays._maker._has_planes and not arrays._rules.clock:
            met |= set(puzzle.tiles)
            assert arrays.positions(Meter(None), 10**6).size == len(costs), puzzle
            assert {state: arrays.recall(state) for state in costs} == costs, puzzle
    assert met >= set(tiles.tile_symbols(kind)) - {tiles.FIRE}


@pytest.mark.parametrize("more", ["*", "*" + "." * 20, "*~~~~"])
def test_a_corridor_with_a_fire_is_searched_without_its_times(more, monkeypatch):
    monkeypatch.setattr(table_maker, "_is_in_a_corridor", lambda search: True)
    monkeypatch.setattr(table_maker, "_WORTH_SCIPY", 0)
    won = 0
    for puzzle, costs, arrays in cases("escape", 60, more):
        arrays.cost_to_win(puzzle.start, Meter(None))
        if arrays._maker.deadlines:
            for state in Random(0).sample(list(costs), min(len(costs), 15)):
                assert arrays.cost_to_win(state, Meter(None)) == costs[state], (puzzle, state)
                assert len(list(arrays.route(state))) == (costs[state] or 0)
                won += bool(costs[state])
    assert won > 50


@pytest.fixture
def compiled_searches(monkeypatch):
    """Every board counts as a corridor, and each of scipy's searches is listed."""
    monkeypatch.setattr(table_maker, "_is_in_a_corridor", lambda search: True)
    monkeypatch.setattr(table_maker, "_WORTH_SCIPY", 0)
    searches = []
    search = compiled.breadth_first_order
    monkeypatch.setattr(
        compiled, "breadth_first_order", lambda *given: searches.append(given) or search(*given)
    )
    return searches


def test_a_step_back_in_a_burning_corridor_needs_no_search(compiled_searches):
    puzzle = loads(level_text("escape", board=["*.......S.......~.X"]))[0].puzzle
    arrays = walkers.for_escape(puzzle, Meter(None))
    assert arrays.cost_to_win(puzzle.start, Meter(None)) == 9
    searched = len(compiled_searches)
    game = Game(puzzle)
    for move, cost in zip("RRLLRL", [8, 7, 8, 9, 8, 9], strict=True):
        game.play(move)
        assert arrays.cost_to_win(game.state, Meter(None)) == cost
    assert len(compiled_searches) == searched > 0


def test_a_late_walker_takes_a_detour_round_the_fire(compiled_searches):
    board = ["###*###", "###.###", "###.###", "###.###", "S.....X", "v#####.", "......."]
    puzzle = loads(level_text("escape", board=board))[0].puzzle
    arrays = walkers.for_escape(puzzle, Meter(None))
    costs = naive_costs(puzzle)
    assert arrays.cost_to_win(puzzle.start, Meter(None)) == 6
    game = Game(puzzle)
    game.play("R")
    game.play("L")
    assert arrays.cost_to_win(game.state, Meter(None)) == costs[game.state] == 10
    assert len(list(arrays.route(game.state))) == 10
    assert arrays.recall(puzzle.start) == 6
    assert compiled_searches


def test_a_large_fire_spreads_by_the_compiled_search_as_by_the_rules(monkeypatch):
    monkeypatch.setattr(fire_times, "_WORTH_SCIPY", 0)
    monkeypatch.setattr(fire_times, "_SMALL_FIRE", 0)
    for seed in range(30):
        puzzle = random_puzzle("escape", Random(seed), "*" * 3 + "." * 10)
        if fire := puzzle.fire:
            times = fire_times.fire_times(fire, puzzle.board, Meter(None))
            assert times.max() == fire.clock(100)
            inside = times.reshape(len(puzzle.board) + 2, -1)[1:-1, 1:-1] + 1
            assert inside.tolist() == [[*fire.times_in(row)] for row in range(len(inside))]


def test_planes_that_are_barely_reached_are_left_to_the_other_searches(monkeypatch):
    monkeypatch.setattr(table_maker, "_WORTH_SCIPY", 0)
    corridor = "S" + "." * 450 + "%." * 30 + "X"
    sealed = ["#" * len(corridor), *["." * len(corridor)] * 9]
    puzzle = loads(level_text("escape", board=[corridor, *sealed]))[0].puzzle
    monkeypatch.setattr(oracle, "_WORTH_TABLES", 20)
    solver = Solver(puzzle)
    assert solver.solve().cost == len(corridor) - 1
    assert not solver._oracle._arrays._maker._may_try_planes
    assert not solver._oracle._arrays._maker._has_planes


def test_a_plane_is_not_begun_without_room_to_cross_it():
    puzzle = loads(level_text("escape", board=["S~" + "." * 297 + "X"] + ["." * 300] * 299))[
        0
    ].puzzle
    rules = walkers.for_escape(puzzle, Meter(None))._rules
    search = planes.PlaneSearch(rules, rules.places)
    tracemalloc.start()
    graph = search.run(rules.pack(puzzle.start), Meter(None), most_bytes=2_000_000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert graph is None
    assert peak < 2_000_000
