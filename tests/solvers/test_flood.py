"""Escape's fast solver against the generic search."""

from random import Random

import pytest

from puzzles import Game, Outcome, loads
from solvers import Budget, CancelledError, Solver, Status
from solvers.budget import Meter
from solvers.fast import escape, escape_layout, flood
from solvers.oracle import GrowingOracle, SearchOracle, oracle_for
from tests.samples import escape_fields, level_text


@pytest.mark.parametrize("wide", [None, 0, 3], ids=["python", "numpy", "both"])
def test_it_agrees_along_a_wandering_game(monkeypatch, wide):
    if wide is not None:
        monkeypatch.setattr(escape_layout, "_WORTH_NUMPY", 0)
        monkeypatch.setattr(flood, "_WIDE", wide)
    for seed in range(250):
        random = Random(seed)
        fields = escape_fields(random, 9)
        fields[random.choice(["ladders", "jumps"])] = 0
        puzzle = loads(level_text("escape", **fields))[0].puzzle
        fast, plain, state = oracle_for(puzzle), SearchOracle(puzzle), puzzle.start
        assert isinstance(fast, escape.FloodOracle)
        for _ in range(6):
            cost = plain.cost_to_win(state, Meter(None))
            if cost and seed % 2:
                assert fast.cost_to_win(state, Meter(None), cost - 1) is None, fields
            assert fast.cost_to_win(state, Meter(None), cost) == cost, fields
            if cost:
                route = list(fast.route(state))
                assert (len(route), puzzle.outcome(route[-1].state)) == (cost, Outcome.WON)
            if steps := puzzle.steps(state):
                state = random.choice(steps).state


@pytest.mark.parametrize(
    "fields", [{"board": ["S~X"]}, {"board": ["SX"], "ladders": 1, "jumps": 1}]
)
def test_it_leaves_alone_what_it_would_get_wrong(fields):
    assert isinstance(oracle_for(loads(level_text("escape", **fields))[0].puzzle), GrowingOracle)


def open_floor(side):
    return loads(f"{side} {side}\n" + f"{'0' * side}\n" * side, kind="2206")[0].puzzle


def test_following_a_route_never_searches_again(monkeypatch):
    solver, game = Solver(open_floor(30)), Game(open_floor(30))
    moves = solver.solve().moves
    monkeypatch.setattr(escape, "_Search", None)
    for spent, move in enumerate(moves, 1):
        game.play(move)
        assert solver.solve_from(game.state).cost == 58 - spent


def test_it_keeps_to_its_budget():
    puzzle = open_floor(300)
    assert Solver(puzzle).solve(budget=Budget(states=1000)).status is Status.GAVE_UP
    with pytest.raises(CancelledError):
        Solver(puzzle).solve(budget=Budget(cancelled=lambda: True))


def test_tracing_a_route_for_a_hint_can_be_cancelled(monkeypatch):
    solver, game = Solver(open_floor(100)), Game(open_floor(100))
    game.play(solver.solve().moves[0])
    solver = Solver(game.puzzle)
    solver.solve()
    monkeypatch.setattr(escape, "_Search", None)  # so only the tracing can ask
    with pytest.raises(CancelledError):
        solver.solve_from(game.state, budget=Budget(cancelled=lambda: True))
    assert solver.solve_from(game.state).cost == 197
