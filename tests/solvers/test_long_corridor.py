"""Which large boards go to the compiled search, under the usual limits."""

import pytest

from puzzles import loads
from solvers.budget import Budget, Meter
from solvers.fast import escape, escape_table_maker, knight, ladders_and_jumps
from solvers.fast.escape import _Search as Search
from solvers.oracle import oracle_for
from tests.samples import level_text


def lanes(width, piece, side=1000):
    """One corridor that winds down a square board, between walls that a knight can't jump."""
    rows, wall = [], "#" * (side - width) + "." * width
    while len(rows) + 2 * width + 2 <= side:
        rows += ["." * side] * width + [wall] * 2
        wall = wall[::-1]
    rows += ["." * side] * width
    rows[0] = piece + rows[0][1:]
    rows[-1] = rows[-1][:-1] + "X"
    return rows


def solved(kind, rows, **fields):
    puzzle = loads(level_text(kind, board=rows, **fields))[0].puzzle
    oracle = oracle_for(puzzle)
    return oracle, oracle.cost_to_win(puzzle.start, Meter(None))


@pytest.mark.parametrize(("width", "is_corridor"), [(30, True), (490, False)])
def test_a_walker_leaves_a_wide_corridor_but_not_rooms(width, is_corridor, monkeypatch):
    oracle, par = solved("escape", lanes(width, "S"), ladders=1)
    assert bool(oracle._table) == is_corridor
    monkeypatch.setattr(escape_table_maker, "is_long_corridor", lambda *_: False)
    assert solved("escape", lanes(width, "S"), ladders=1)[1] == par


@pytest.mark.parametrize(("width", "is_corridor"), [(30, True), (490, False)])
def test_so_does_a_knight(width, is_corridor, monkeypatch):
    oracle, par = solved("knight", lanes(width, "N"))
    assert bool(oracle._corridors) == is_corridor
    monkeypatch.setattr(knight, "is_long_corridor", lambda *_: False)
    assert solved("knight", lanes(width, "N"))[1] == par


def test_a_fire_and_ladders_get_a_graph_once_floods_are_repeated():
    rows = lanes(6, "*", side=450)
    rows[0] = rows[0][:24] + "S" + rows[0][25:]
    oracle, par = solved("escape", rows, ladders=12)
    assert not oracle._table
    [back] = [step for step in oracle.puzzle.steps(oracle.puzzle.start) if step.move == "L"]
    assert oracle.cost_to_win(back.state, Meter(None)) == par + 1
    assert oracle._table


def test_many_ladders_and_a_flag_fit_a_table():
    rows = lanes(1, "S")
    rows[0] = "S!" + rows[0][2:]
    oracle, par = solved("escape", rows, ladders=20)
    assert type(oracle._table).__name__ == "EscapeTable"
    # The route runs along 333 lanes and down 999 rows. Two ladders over a wall skip two lanes.
    assert par == (333 - 20) * 999 + 999


def test_prizes_near_the_start_do_not_hide_a_corridor():
    rows = lanes(6, "S", side=500)
    for row, prize in enumerate("ab!", 1):
        rows[row] = prize + rows[row][1:]
    oracle, par = solved("escape", rows, ladders=10)
    assert type(oracle._table).__name__ == "EscapeTable"
    assert par == solved("escape", lanes(6, "S", side=500), ladders=10)[1]


def test_a_flood_goes_on_if_no_table_fits(monkeypatch):
    searches = []
    monkeypatch.setattr(escape_table_maker.EscapeTableMaker, "_bare_table", lambda *_: None)
    monkeypatch.setattr(escape, "_Search", lambda *a: searches.append(a) or Search(*a))
    oracle, par = solved("escape", lanes(30, "S"))
    assert not oracle._maker._watches_for_corridors
    assert len(searches) == 1
    # It crosses 31 lanes: 29 from turn to turn, and the first and last from a corner.
    assert par == 29 * 941 + 2 * 970 + 989


def test_a_large_board_has_a_table_for_more_prizes():
    rows = lanes(1, "S", side=400)
    rows[0] = "!!!S" + rows[0][4:]
    rows[-1] = rows[-1][:-4] + "!!!X"
    oracle, par = solved("escape", rows, ladders=2)
    assert type(oracle._table).__name__ == "EscapeTable"
    # Along 133 lanes, less two that the ladders skip, and down 399 rows. The first flags take
    # three steps back, and the last three there and back.
    assert par == (133 - 2) * 399 + 399 + 3 + 6


@pytest.mark.parametrize(("trial", "has_a_table"), [(1, False), (1e-15, True)])
def test_ladders_and_jumps_get_a_table_only_after_a_trial(trial, has_a_table, monkeypatch):
    monkeypatch.setattr(ladders_and_jumps, "_TRIAL_SECONDS_A_STATE", trial)
    rows = ["." * 300] * 300
    rows[0] = "S" + "." * 59 + "X" + "." * 239
    oracle, par = solved("escape", rows, ladders=2, jumps=2)
    assert bool(oracle._arrays._table) == has_a_table
    assert par == 2 + 56  # a jump down and a jump up cross four columns
    oracle.prepare(Meter(None))
    assert len(list(oracle.route(oracle.puzzle.start))) == par


def test_a_long_thin_board_gets_a_table_for_its_ladders_and_jumps():
    oracle, par = solved("escape", ["S" + "." * 1998 + "X"], ladders=8, jumps=8)
    assert par == 1999
    assert type(oracle._arrays._table).__name__ == "EscapeTable"


@pytest.mark.parametrize(("length", "has_planes"), [(600, False), (900, True)])
def test_a_small_board_gets_planes_once_its_search_is_deep(length, has_planes):
    rows = ["S~" + "." * (length - 3) + "X", *["." * length] * 7]
    oracle, par = solved("escape", rows)
    assert par == length - 2  # the ice saves a move
    assert not oracle._arrays._maker._is_worth_scipy
    assert oracle._arrays._maker._has_planes == has_planes


def test_layers_of_middling_width_give_way_to_planes_in_a_deep_search():
    """Each number of ladders left widens the layers."""
    room, wall = ["." * 2000] * 10, ["#" * 2000]
    rows = ["S~" + "." * 1998, *(wall + room) * 10, "." * 1999 + "X"]
    oracle, par = solved("escape", rows, ladders=12)
    search = oracle._arrays._from_start
    assert par == 1998 + 111
    assert search.width_past(2000) > 200
    assert oracle._arrays._maker._has_planes


@pytest.mark.parametrize("cracks", [1, 2, 3])
def test_cracks_beside_the_route_take_no_room_however_few(cracks):
    rows = lanes(3, "S", side=300)
    rows[0] = "S!!" + rows[0][3:]
    par = solved("escape", rows)[1]
    rows[6] = "." * 20 + "%." * cracks + "." * (280 - 2 * cracks)
    puzzle = loads(level_text("escape", board=rows))[0].puzzle
    oracle = oracle_for(puzzle)
    assert oracle.cost_to_win(puzzle.start, Meter(Budget(states=100_000))) == par
