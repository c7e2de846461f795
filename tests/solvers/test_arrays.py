"""The array search against the rules at every reachable position, and against a naive search."""

import subprocess
import sys
from contextlib import suppress
from itertools import count, product
from random import Random

import numpy as np
import pytest

from puzzles import Game, Outcome, loads
from puzzles.grids import tiles
from puzzles.registry import kind_of
from solvers import Budget, CancelledError, Solver, Status, oracle
from solvers.analysis.positions import ListedPositions
from solvers.arrays import key_sets, layers, pushed, table, walkers
from solvers.arrays import oracle as array_oracle
from solvers.budget import Meter
from tests.puzzles.test_new_tile import other_portal
from tests.samples import MAKERS, level_text

CASTS = {
    "coins": ["oo", "@o", "ooo", "@oo", "@ooo"],
    "marbles": ["RO", "RBO", "RRBO", "RRBBO", "RRRBBBO"],
    "knight": ["NXX", "NXXX"],
    "boxes": [],
    "blocks": [],
    "escape": ["SX", "SX!", "SXaA", "SXaAbB!!", "SXA"],
}
MOST_STATES = 1_500


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    """So that small boards take every path that large ones do."""
    monkeypatch.setattr(layers, "_GATHERED", 40)
    monkeypatch.setattr(layers, "_MOST_SET_BITS", 12)
    monkeypatch.setattr(layers, "BATCH", 64)
    monkeypatch.setattr(table, "BATCH", 64)
    monkeypatch.setattr(key_sets, "_LARGE_RUN", 30)
    monkeypatch.setattr(key_sets, "_SORTED_AT_ONCE", 50)
    monkeypatch.setattr(walkers, "_FEW_STATES", 1 << 63)  # test_cracks.py has the other way
    monkeypatch.setattr(tiles, "_tiles", list(tiles._tiles))
    tiles.register_tile(
        tiles.Tile("?", "portal", "", ("coins", "knight", "escape"), sends_to=other_portal)
    )


def random_puzzle(kind, random, more_ground=""):
    if not CASTS[kind]:
        return MAKERS[kind](random).level.puzzle
    height, width = random.randint(2, 5), random.randint(4, 6)
    own = tiles.tile_symbols(kind)
    ground = "....." * 2 + "##" + "".join(random.sample(own, random.randint(0, 4)))
    ground += random.choice(["", "+=-"]) + more_ground
    cells = list(random.choice(CASTS[kind]))
    cells += random.choices(ground, k=height * width - len(cells))
    random.shuffle(cells)
    fields = {"board": ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]}
    if kind == "escape":
        fields |= {key: random.choice([0, 0, 1, 2]) for key in ("ladders", "jumps")}
        fields["edge"] = random.random() < 0.3
    if kind == "knight":
        fields["leap"] = random.choice([[1, 2], [1, 2], [0, 1], [1, 3]])
    return loads(level_text(kind, **fields))[0].puzzle


def naive_costs(puzzle):
    """The cost to win from each reachable state; or None, if there are too many."""
    after = {}
    waiting = [puzzle.start]
    for state in waiting:
        if state not in after:
            after[state] = [step.state for step in puzzle.steps(state)]
            waiting += after[state]
        if len(after) > MOST_STATES:
            return None
    costs = {state: 0 if puzzle.outcome(state) is Outcome.WON else None for state in after}
    for cost in range(len(after)):
        nearer = [s for s in after if costs[s] is None and any(costs[t] == cost for t in after[s])]
        if not nearer:
            break
        costs |= dict.fromkeys(nearer, cost + 1)
    return costs


def cases(kind, seeds, more_ground=""):
    for seed in range(seeds):
        puzzle = random_puzzle(kind, Random(seed), more_ground)
        if costs := naive_costs(puzzle):
            yield puzzle, costs, kind_of(puzzle).array_solver.load()(puzzle, Meter(None))


@pytest.mark.parametrize(
    ("kind", "more"), [*product(CASTS, [""]), ("coins", "~" * 20), ("escape", "~" * 20)]
)
def test_the_array_step_is_the_rules_at_every_reachable_position(kind, more):
    met = set()
    for puzzle, costs, arrays in cases(kind, 80, more):
        rules = arrays._rules
        met |= set(puzzle.tiles)
        costs = [s for s in costs if kind != "boxes" or rules.pack(s)]  # but for stuck ones
        keys = np.array([rules.pack(state) for state in costs], rules.key_type)
        assert len(set(keys.tolist())) == len(costs)
        playing = keys[~rules.is_over(keys)]
        results = {key: set() for key in keys.tolist()}
        for rows, after, _ in rules.after(playing):
            for key, result in zip(playing[rows].tolist(), after.tolist(), strict=True):
                results[key].add(result)
        for state, key, is_won in zip(costs, keys.tolist(), rules.is_won(keys), strict=True):
            assert is_won == (puzzle.outcome(state) is Outcome.WON), puzzle
            meant = {rules.pack(step.state) for step in puzzle.hopeful_steps(state)}
            assert results[key] - {key} == meant - {key}, (puzzle, state)
    assert met == set(tiles.tile_symbols(kind))


@pytest.mark.parametrize("kind", ["coins", "marbles"])
def test_a_bound_is_never_above_the_cost_nor_falls_by_more_than_a_move(kind):
    exact = 0
    for puzzle, costs, arrays in cases(kind, 80):
        rules = arrays._rules
        keys = np.array([rules.pack(state) for state in costs], rules.key_type)
        bounds = dict(zip(costs, rules.least_costs(keys).tolist(), strict=True))
        for state, cost in costs.items():
            assert cost is None or bounds[state] <= cost, (puzzle, state)
            assert all(bounds[state] <= bounds[step.state] + 1 for step in puzzle.steps(state))
            exact += bounds[state] == cost > 1 if cost else 0
    assert exact > 100


@pytest.mark.parametrize(
    ("kind", "method"),
    [*product(CASTS, ["searches", "table"]), ("coins", "guided"), ("marbles", "guided")],
)
def test_every_cost_is_the_naive_one(kind, method, monkeypatch):
    monkeypatch.setattr(array_oracle, "_LEAST_STAKE", 10**6 if method == "table" else -(10**9))
    if method == "guided":
        monkeypatch.setattr(array_oracle, "_WORTH_BOUNDS", 0)
        monkeypatch.setattr(array_oracle, "_GRAPH_GROWTH", 10**9)  # test_explored.py has the graph
    for puzzle, costs, arrays in cases(kind, 60 if method == "guided" else 20):
        random = Random(len(costs))
        nearest = list(costs)[:8]
        for state in [*nearest, *random.sample(list(costs), min(len(costs), 8))]:
            within = random.choice([None, None, random.randint(0, 6)])
            cost = costs[state]
            meant = None if cost is None or (within is not None and cost > within) else cost
            assert arrays.cost_to_win(state, Meter(None), within) == meant, (puzzle, state)
            assert meant is None or len(list(arrays.route(state))) == meant
        packed, listed = arrays.positions(Meter(None), 10**6), ListedPositions(puzzle, Meter(None))
        assert (packed.size, packed.dead_ends) == (listed.size, listed.dead_ends)
        farthest = list(packed.farthest_first())
        assert set(farthest) == {state for state, cost in costs.items() if cost}
        assert list(map(costs.get, farthest)) == list(map(costs.get, listed.farthest_first()))


@pytest.mark.parametrize("kind", CASTS)
def test_hints_and_routes_are_the_same_across_the_turn_to_arrays(kind, monkeypatch):
    monkeypatch.setattr(oracle, "_WORTH_TABLES", 20)
    for puzzle, costs, _ in cases(kind, 12):
        solver, plain, game = Solver(puzzle), Solver(puzzle), Game(puzzle)
        plain._oracle = oracle.SearchOracle(puzzle)
        assert solver.count_routes(puzzle.start) == plain.count_routes(puzzle.start)
        for _ in range(4):
            advice = solver.advise(game)
            assert advice == plain.advise(game)
            assert advice.remaining == costs[game.state]
            if advice.options and not game.finished:
                game.play(advice.options[len(advice.options) // 2].move)


@pytest.mark.parametrize("kind", CASTS)
def test_a_table_that_is_made_ahead_in_pieces_answers_without_a_search(kind, monkeypatch):
    stops = 0
    for puzzle, costs, arrays in cases(kind, 12):
        for patience in range(1_000):
            ticks = count(patience, -1)
            with suppress(CancelledError):
                arrays.prepare(Meter(Budget(cancelled=lambda ticks=ticks: next(ticks) < 0)))
                break
            stops += 1
        with monkeypatch.context() as strict:
            strict.setattr(layers.Layers, "grow", None)
            for state in filter(puzzle.hopeful_steps, costs):
                assert arrays.cost_to_win(state, Meter(None)) == costs[state], (puzzle, state)
    assert stops


@pytest.mark.parametrize("arrays", [False, True])
def test_with_a_fire_each_place_is_searched_only_at_its_earliest(arrays, monkeypatch):
    monkeypatch.setattr(array_oracle, "_LEAST_STAKE", -(10**9))
    burning = 0
    for seed in range(400):
        puzzle = random_puzzle("escape", Random(seed))
        costs = puzzle.fire and naive_costs(puzzle)
        if not costs:
            continue
        burning += 1
        make = kind_of(puzzle).array_solver.load()
        asked = make(puzzle, Meter(None)) if arrays else oracle.SearchOracle(puzzle)
        for state in list(costs)[:25]:
            cost = costs[state]
            if cost:
                assert asked.cost_to_win(state, Meter(None), cost - 1) is None, (puzzle, state)
            assert asked.cost_to_win(state, Meter(None), cost) == cost, (puzzle, state)
            assert cost is None or len(list(asked.route(state))) == cost
    assert burning > 30


@pytest.mark.parametrize("side", [1, 60], ids=["corridor", "room"])
def test_a_slow_fire_does_not_multiply_the_states(side):
    width = 3_600 // side // (1 + (side == 1) * 2)
    rows = ["S~" + "." * (width - 2), *["." * width] * (side - 1), "#" * width]
    lanes = ["." * width, "#" * (width - 1) + ".", "." * width, "." + "#" * (width - 1)]
    rows += ["*" + "." * (width - 1), *(lanes * (side // 4))[1:], "#" * width, "X" * width]
    puzzle = loads(level_text("escape", board=rows))[0].puzzle
    assert Solver(puzzle).solve(budget=Budget(states=10_000)).status is Status.UNSOLVABLE


def test_a_small_last_layer_that_widens_does_not_put_a_table_off():
    rows = ["S~" + "." * 28, *["." * 30] * 29, "#" * 29 + ".", "." * 30, "X" + "." * 29]
    puzzle = loads(level_text("escape", board=rows))[0].puzzle
    search = walkers.for_escape(puzzle, Meter(None))._from_start
    widened = 0
    while not search.is_exhausted:
        search.grow(Meter(None))
        widened += len(search.layers[-2]) < len(search.layers[-1]) < 5 and search.size > 500
        assert search.likely_size < search.size + 150
    assert widened


def open_marbles():
    rows = ["." * 20] * 20
    random = Random(1)
    cells = [random.choice("#......") for _ in "".join(rows)]
    cells[:8] = "RRRBBB#."
    cells[-21:] = "##" + "." * 17 + "#O"
    cells[-21] = cells[-2] = "#"
    return loads(
        level_text("marbles", board=["".join(cells[at : at + 20]) for at in range(0, 400, 20)])
    )[0].puzzle


def test_the_bounds_prove_at_once_that_a_walled_in_hole_is_never_reached():
    assert Solver(open_marbles()).solve(budget=Budget(states=5_000)).status is Status.UNSOLVABLE


def test_it_keeps_to_its_budget_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(pushed.PackedMarbles, "has_bounds", False)
    assert Solver(open_marbles()).solve(budget=Budget(states=5_000)).status is Status.GAVE_UP
    seen = []
    budget = Budget(
        progress=lambda states, _: seen.append(states), cancelled=lambda: seen and seen[-1] > 9_000
    )
    with pytest.raises(CancelledError):
        Solver(open_marbles()).solve(budget=budget)


def test_a_long_corridor_goes_back_to_the_plain_search(monkeypatch):
    monkeypatch.setattr(oracle, "_WORTH_TABLES", 20)
    [level] = loads(level_text("escape", board=["S>" + "." * 900 + "X"]))
    assert len(Solver(level.puzzle).solve().moves) == 902


def test_a_small_level_loads_no_numpy():
    code = "import sys, puzzles, solvers; p = puzzles.load('marbles/27')[0].puzzle; "
    code += "solvers.Solver(p).advise(puzzles.Game(p)); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
