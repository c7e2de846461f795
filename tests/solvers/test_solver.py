from dataclasses import replace
from random import Random

import pytest

from puzzles import Game, Outcome, loads
from puzzles.registry import all_kinds
from solvers import Budget, CancelledError, Solver, Status
from tests.samples import costs_to_win, endless_coins, samples

every_kind = pytest.mark.parametrize("kind", [kind.name for kind in all_kinds()])


@every_kind
def test_par_equals_the_naive_solvers_and_the_route_wins(kind):
    for sample in samples(kind, 400):
        puzzle = sample.level.puzzle
        solution = Solver(puzzle).solve()
        assert solution.cost == sample.par, sample.text
        assert solution.status == ("unsolvable" if sample.par is None else "solved")
        if solution.moves is not None:
            game = Game(puzzle)
            for move in solution.moves:
                game.play(move)
            assert (game.outcome, game.spent) == (Outcome.WON, sample.par)


@every_kind
def test_advice_and_review_are_exact_along_random_walks(kind):
    random = Random(2)
    for sample in samples(kind, 80, seed=1):
        puzzle = sample.level.puzzle
        costs, solver, game, mistake = costs_to_win(puzzle), Solver(puzzle), Game(puzzle), None
        while (steps := puzzle.steps(game.state)) and len(game.moves) < 8:
            advice = solver.advise(game)
            assert advice.remaining == costs[game.state]
            assert {option.move: option.to_win for option in advice.options} == {
                s.move: None if costs[s.state] is None else s.cost + costs[s.state] for s in steps
            }
            assert advice.options[0].to_win == advice.remaining
            game.take(random.choice(steps))
            if sample.par is not None and costs[game.state] != sample.par - game.spent:
                mistake = mistake or len(game.moves)
        assert Solver(puzzle).review(game).first_mistake == mistake


@every_kind
def test_limits_change_the_status_and_never_the_cost(kind):
    for sample in samples(kind, 60):
        if sample.par:
            puzzle = sample.level.puzzle
            assert Solver(puzzle).solve(limit=sample.par).status is Status.SOLVED
            over = Solver(puzzle).solve(limit=sample.par - 1)
            assert (over.status, over.cost) == (Status.OVER_LIMIT, sample.par)
            solver = Solver(puzzle)
            assert solver.par_within(sample.par - 1) is None
            assert solver.par_within(sample.par) == sample.par


def hard_puzzle():
    return loads(endless_coins())[0].puzzle


def test_a_spent_budget_claims_nothing():
    puzzle, budget = hard_puzzle(), Budget(states=2000)
    solution = Solver(puzzle).solve(budget=budget)
    assert (solution.status, solution.cost, solution.moves) == (Status.GAVE_UP, None, None)
    advice = Solver(puzzle).advise(Game(puzzle), budget=budget)
    assert advice.status is Status.GAVE_UP
    assert not any(option.known for option in advice.options)


def test_a_search_reports_progress_and_can_be_cancelled():
    reports = []
    budget = Budget(progress=lambda states, share: reports.append(states))
    with pytest.raises(CancelledError):
        Solver(hard_puzzle()).solve(
            budget=replace(budget, cancelled=lambda: max([0, *reports]) > 9_000)
        )
    assert reports[-1] > reports[0]
