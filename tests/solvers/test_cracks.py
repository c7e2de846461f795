"""The search that heeds only the cracks in its way, against a naive one that heeds them all."""

from random import Random

import pytest

from puzzles import Game, loads
from puzzles.registry import kind_of
from solvers import Budget, Solver, Status, oracle
from solvers.analysis.positions import ListedPositions, all_positions
from solvers.arrays import cracks, layers, real_routes, table_maker, walkers
from solvers.arrays import oracle as array_oracle
from solvers.budget import Meter
from tests.samples import level_text
from tests.solvers.test_arrays import naive_costs

GROUNDS = {"knight": ["", "+=-"], "escape": ["", "~~~", "~~~>", "*", "~~*", "+=-", "~aA"]}


@pytest.fixture(autouse=True)
def on_small_boards(monkeypatch):
    monkeypatch.setattr(walkers, "_FEW_STATES", 0)
    monkeypatch.setattr(oracle, "_WORTH_TABLES", 5)


def puzzle_of(kind, rows, **fields):
    return loads(level_text(kind, board=rows, **fields))[0].puzzle


def cracked(kind, seeds):
    for seed in range(seeds):
        random = Random(seed)
        height, width = random.randint(3, 4), random.randint(4, 5)
        cells = list("%" + ("NXXX" if kind == "knight" else random.choice(["SX", "SX!", "SX!!"])))
        ground = "...#%%" + random.choice(GROUNDS[kind])
        cells += random.choices(ground, k=height * width - len(cells))
        random.shuffle(cells)
        rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
        fields = {key: random.choice([0, 0, 0, 1]) for key in ("ladders", "jumps")}
        puzzle = puzzle_of(kind, rows, **(fields if kind == "escape" else {}))
        if costs := naive_costs(puzzle):
            yield puzzle, costs, kind_of(puzzle).array_solver.load()(puzzle, Meter(None))


@pytest.mark.parametrize("kind", GROUNDS)
@pytest.mark.parametrize("method", ["searches", "guided", "tables", "planes", "long routes"])
def test_every_cost_is_the_naive_one(kind, method, monkeypatch):
    monkeypatch.setattr(real_routes, "_SPARE_STEPS", 2)
    monkeypatch.setattr(cracks, "_MOST_RECENT_BYTES", 2_000)
    if method in ("searches", "guided"):
        monkeypatch.setattr(array_oracle, "_LEAST_STAKE", -(10**9))
        monkeypatch.setattr(array_oracle, "_WORTH_BOUNDS", 0)
    if method == "long routes":
        monkeypatch.setattr(real_routes, "_LONG_WALK", 0)
    if method in ("planes", "long routes"):
        monkeypatch.setattr(table_maker, "_is_in_a_corridor", lambda search: True)
        monkeypatch.setattr(table_maker, "_WORTH_SCIPY", 0)
    heeded = []
    for puzzle, costs, lazy in cracked(kind, 50):
        random = Random(len(costs))
        if method == "guided":
            lazy._heedless.oracle.prepare(Meter(None))
        for state in [*list(costs)[:6], *random.sample(list(costs), min(len(costs), 12))]:
            within = random.choice([None, None, random.randint(0, 8)])
            cost = costs[state]
            meant = None if cost is None or (within is not None and cost > within) else cost
            assert lazy.cost_to_win(state, Meter(None), within) == meant, (puzzle, state)
            assert meant is None or len(list(lazy.route(state))) == meant
            if method != "guided" or lazy._latest.oracle._guided:
                heeded.append(lazy._latest.heeded)
    assert any(each.live and each.gone for each in heeded)


@pytest.mark.parametrize("behind", [".", "*"])
def test_a_long_route_is_checked_only_at_its_cracks(behind, monkeypatch):
    monkeypatch.setattr(real_routes, "_LONG_WALK", 100)
    monkeypatch.setattr(real_routes.RealRoutes, "_walk", None)
    puzzle = puzzle_of("escape", [behind + ".S" + "." * 600 + "%." * 100 + "X"])
    assert len(Solver(puzzle).solve().moves) == 801


def test_a_crack_must_crumble_to_stop_a_slide():
    puzzle = puzzle_of("escape", ["##X#", "S~~%"])
    lazy = walkers.for_escape(puzzle, Meter(None))
    assert lazy.cost_to_win(puzzle.start, Meter(None)) == 4
    assert [step.move for step in lazy.route(puzzle.start)] == list("RLRU")


def test_spare_time_makes_the_exact_table_where_it_fits(monkeypatch):
    for puzzle, costs, lazy in cracked("escape", 10):
        lazy.prepare(Meter(None))
        with monkeypatch.context() as strict:
            strict.setattr(layers.Layers, "grow", None)
            for state in filter(puzzle.steps, costs):
                assert lazy.cost_to_win(state, Meter(None)) == costs[state], (puzzle, state)


def test_a_fire_does_not_keep_spare_time_from_the_exact_table(monkeypatch):
    rows = ["*" + "." * 99, *["." * 100] * 8, "." * 9 + "S" + "." * 20 + "%%%" + "." * 67]
    puzzle = puzzle_of("escape", [*rows, *["." * 100] * 89, "." * 99 + "X"])
    lazy = walkers.for_escape(puzzle, Meter(None))
    lazy.prepare(Meter(None))
    monkeypatch.setattr(real_routes.RealRoutes, "follow", None)
    assert lazy.cost_to_win(puzzle.start, Meter(None)) == 180


def test_a_floor_of_four_hundred_cracks_takes_few_states():
    rows = ["S" + "%" * 18 + "!", *["%" * 20] * 18, "!" + "%" * 18 + "X"]
    puzzle = puzzle_of("escape", rows)
    advice = Solver(puzzle).advise(Game(puzzle), budget=Budget(states=20_000))
    assert [option.to_win for option in advice.options] == [76, 76]


def test_counting_routes_holds_few_of_them_and_spoils_no_solution(monkeypatch):
    monkeypatch.setattr(cracks, "_MOST_RECENT_BYTES", 10_000)
    solver = Solver(puzzle_of("escape", ["S" + "%" * 5, *["%" * 6] * 4, "%" * 5 + "X"]))
    solution = solver.solve()
    assert solver.count_routes(solver.puzzle.start) == 252
    assert solver._oracle._arrays._older.bytes_held in range(10_000, 20_000)
    assert len(solution.moves) == 10


def test_a_flag_behind_a_crack_is_proven_out_of_reach_among_many_others():
    rows = ["!%S" + "%" * 17, "##" + "%" * 18, *["%" * 20] * 17, "%" * 19 + "X"]
    solution = Solver(puzzle_of("escape", rows)).solve(budget=Budget(states=20_000))
    assert solution.status is Status.UNSOLVABLE


def test_states_too_wide_to_pack_are_still_listed():
    puzzle = puzzle_of("escape", ["S" + "%" * 70 + "X"])
    positions = all_positions(puzzle, Meter(None), 1_000, 1_000, expects_many=True)
    assert positions.size == ListedPositions(puzzle, Meter(None)).size
    assert positions.cost_to_win(puzzle.start) == 71


def test_with_too_many_cracks_to_heed_the_generic_search_goes_on(monkeypatch):
    monkeypatch.setattr(cracks, "MOST_BITS", 0)
    solver = Solver(puzzle_of("escape", ["!%S......X", ".#######.#", ".........#"]))
    assert solver.solve().cost == 15
    assert not solver._oracle._uses_arrays
