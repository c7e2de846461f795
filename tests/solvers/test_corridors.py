"""The compiled search for corridors, and a knight's tour of flags, against the generic search."""

from contextlib import suppress
from itertools import count, islice
from random import Random

import pytest

from puzzles import loads
from solvers import Budget, CancelledError, Solver
from solvers.arrays import cell_nodes, compiled, corridors
from solvers.budget import Meter
from solvers.fast import escape_table_maker, knight, ladders_and_jumps
from solvers.oracle import oracle_for
from solvers.search import tabulate
from tests.samples import level_text


@pytest.fixture(autouse=True)
def short_chains(monkeypatch):
    """So that some searches outrun their first chain."""
    monkeypatch.setattr(compiled, "_USUAL_LINKS", 4)


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    """So that a small board has several."""
    monkeypatch.setattr(cell_nodes, "CHUNK", 8)
    monkeypatch.setattr(corridors, "CHUNK", 8)


def boards(kind, pieces, **choices):
    for seed in range(40):
        random = Random(seed)
        height, width = random.randint(2, 7), random.randint(4, 7)
        cells = [*pieces, *random.choices("..#", k=height * width - len(pieces))]
        random.shuffle(cells)
        rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
        fields = {key: random.choice(values) for key, values in choices.items()}
        yield loads(level_text(kind, board=rows, **fields))[0].puzzle


def deeper_than(least):
    return lambda depth, *_: depth > least


def agreeing_oracle(puzzle):
    oracle = oracle_for(puzzle)
    for state, cost in tabulate(puzzle, Meter(None)).items():
        assert oracle.cost_to_win(state, Meter(None)) == cost, (puzzle, state)
        assert cost is None or len(list(oracle.route(state))) == cost
    return oracle


@pytest.mark.parametrize("cause", ["corridor", "many searches"])
@pytest.mark.parametrize(
    ("pieces", "choices", "table"),
    [
        ("SXXA", {"ladders": [0, 1, 3], "edge": [False, True]}, "EscapeTable"),
        ("SXXA", {"jumps": [0, 1, 3]}, "EscapeTable"),
        ("SXaaAB!!", {"ladders": [0, 2], "edge": [False, True]}, "EscapeTable"),
        ("SXaAbB!", {"jumps": [0, 2], "edge": [False, True]}, "EscapeTable"),
        ("SXaAb!!!", {"ladders": [0, 1], "edge": [False, True]}, "ArrayOracle"),
        ("SX*A", {"edge": [False, False, True]}, "FireRace"),
        ("SXXX**", {"edge": [False, True]}, "FireRace"),
        ("SX*aA", {}, "ArrayOracle"),
        ("SX*", {"ladders": [1]}, "ArrayOracle"),
    ],
)
def test_a_table_takes_over_from_a_walkers_floods(cause, pieces, choices, table, monkeypatch):
    if cause == "corridor":
        monkeypatch.setattr(escape_table_maker, "_WORTH_SCIPY", 0)
        monkeypatch.setattr(escape_table_maker, "is_long_corridor", deeper_than(0))
    else:
        monkeypatch.setattr(escape_table_maker, "_WORTH_A_TABLE", 0)
    oracles = map(agreeing_oracle, boards("escape", pieces, **choices))
    assert sum(type(oracle._table).__name__ == table for oracle in oracles) > 5


@pytest.mark.parametrize(("pieces", "trial"), [("SXXA", 0), ("SXaA!", 10), ("SXaAb!!!", 1)])
def test_a_table_takes_both_ladders_and_jumps(pieces, trial, monkeypatch):
    """The arrays have the first few questions, as the clock gains a second with each."""
    monkeypatch.setattr(ladders_and_jumps, "monotonic", count().__next__)
    monkeypatch.setattr("solvers.oracle._WORTH_TABLES", 0)
    monkeypatch.setattr("solvers.search._WORK_BETWEEN_CHECKS", 1)
    monkeypatch.setattr(ladders_and_jumps, "_WORTH_SCIPY", 0)
    monkeypatch.setattr(ladders_and_jumps, "_TRIAL_SECONDS_A_STATE", trial / 1000)
    monkeypatch.setattr(escape_table_maker, "_LARGE_BOARD", 0)
    puzzles = boards("escape", pieces, ladders=[1, 2], jumps=[1, 2], edge=[False, True])
    oracles = map(agreeing_oracle, islice(puzzles, 15))
    assert sum(bool(oracle._arrays and oracle._arrays._table) for oracle in oracles) > 10


def test_jumps_never_leave_by_an_open_edge(monkeypatch):
    monkeypatch.setattr(escape_table_maker, "_CELLS_IN_A_FRAME", -1)
    for puzzle in boards("escape", "S", jumps=[1, 2], edge=[True]):
        oracle = oracle_for(puzzle)
        oracle.prepare(Meter(None))
        assert oracle._table
        for state, cost in tabulate(puzzle, Meter(None)).items():
            assert oracle.cost_to_win(state, Meter(None)) == cost, (puzzle, state)


def test_a_walkers_table_goes_on_from_the_plane_where_it_was_stopped(monkeypatch):
    monkeypatch.setattr(escape_table_maker, "_CELLS_IN_A_FRAME", -1)
    puzzle = loads(level_text("escape", board=["S#a#!#A#X"], ladders=4))[0].puzzle
    oracle, tries = oracle_for(puzzle), 0
    while not oracle._table and tries < 20:
        answers = iter([False] * 3 + [True])  # enough for a graph and one plane
        with suppress(CancelledError):
            oracle.prepare(Meter(Budget(cancelled=answers.__next__)))
        tries += 1
    assert oracle._table
    assert tries == 20
    for state, cost in tabulate(puzzle, Meter(None)).items():
        assert oracle.recall(state) == cost


def test_a_walkers_table_is_not_made_past_the_budget(monkeypatch):
    monkeypatch.setattr(escape_table_maker, "_CELLS_IN_A_FRAME", -1)
    puzzle = loads(level_text("escape", board=["S" + "." * 998 + "X"], ladders=100))[0].puzzle
    for states, is_made in [(5_000, False), (20_000, True)]:
        oracle = oracle_for(puzzle)
        oracle.prepare(Meter(Budget(states=states)))
        assert bool(oracle._table) == is_made


def test_a_walker_and_a_fire_race_for_each_way_out(monkeypatch):
    monkeypatch.setattr(escape_table_maker, "_WORTH_SCIPY", 0)
    monkeypatch.setattr(escape_table_maker, "is_long_corridor", deeper_than(0))
    for row, par in [("X*..S.....X", 6), ("X...S.*...X", 4), ("X.*.S...*.X", None)]:
        [level] = loads(level_text("escape", board=[row]))
        assert agreeing_oracle(level.puzzle).recall(level.puzzle.start) == par


def test_spare_time_makes_a_walkers_table_unless_its_searches_are_quick():
    for side, is_made in [(20, False), (200, True)]:
        rows = ["Sa" + "." * (side - 2), *["." * side] * side, "." * (side - 1) + "X"]
        solver = Solver(loads(level_text("escape", board=rows))[0].puzzle)
        assert solver.solve().cost == 2 * side
        solver.prepare()
        assert bool(solver._oracle._table) == is_made


@pytest.mark.parametrize("depth", [0, 2])
def test_a_knight_in_a_corridor(depth, monkeypatch):
    monkeypatch.setattr(knight, "_WORTH_SCIPY", 0)
    monkeypatch.setattr(knight, "is_long_corridor", deeper_than(depth))
    oracles = map(agreeing_oracle, boards("knight", "NX#", leap=[[1, 2], [0, 1], [1, 3]]))
    assert sum(bool(oracle._corridors) for oracle in oracles) > 10


@pytest.mark.parametrize("leap", [[1, 2], [0, 1], [1, 1], [2, 3], [1, 9]])
@pytest.mark.parametrize("ground", [".#", "..#", "......#"])
def test_narrow_and_open_ground_on_one_board(leap, ground, monkeypatch):
    monkeypatch.setattr(knight, "_WORTH_SCIPY", 0)
    monkeypatch.setattr(knight, "is_long_corridor", deeper_than(0))
    random = Random(1)
    rows = ["".join(random.choices(ground, k=15)) for _ in range(12)]
    rows[6:6] = ["." * 15, "." * 14 + "N", "..X" + "." * 12, "." * 15]
    puzzle = loads(level_text("knight", board=rows, leap=leap))[0].puzzle
    oracle = oracle_for(puzzle)
    oracle.finish(Meter(None))
    assert oracle._corridors
    costs, layer = {puzzle.target: 0}, [puzzle.target]
    floor = {(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "#"}
    for r, c in layer:
        for cell in floor - costs.keys():
            if sorted([abs(cell[0] - r), abs(cell[1] - c)]) == leap:
                costs[cell] = costs[r, c] + 1
                layer.append(cell)
    assert {cell: oracle.recall(cell) for cell in floor} == dict.fromkeys(floor) | costs


def test_a_knight_with_several_flags():
    for puzzle in boards("knight", "NXXXX", leap=[[1, 2], [0, 1]]):
        assert type(agreeing_oracle(puzzle)).__name__ == "FlagTour"
