import pytest

from puzzles import load, loads
from solvers import Solver
from solvers.budget import Budget
from solvers.textbook.comparison import METHODS, Truth
from solvers.textbook.method import Method
from solvers.textbook.searches import Effect, Textbook
from tests.samples import costs_to_win, samples

every_kind = pytest.mark.parametrize("kind", ["coins", "knight", "traps", "marbles", "escape"])


@every_kind
def test_the_lower_bound_never_overestimates(kind):
    puzzles = [sample.level.puzzle for sample in samples(kind, 120)]
    puzzles += [level.puzzle for level in load(kind)[-25:] if level.par <= 10]  # these have tiles
    pairs = [
        (puzzle.lower_bound(state), cost)
        for puzzle in puzzles
        for state, cost in costs_to_win(puzzle).items()
        if cost is not None
    ]
    assert all(0 <= bound <= cost for bound, cost in pairs)
    assert any(bound > 1 for bound, _ in pairs)


@every_kind
def test_each_search_is_right_or_is_shown_the_state_that_it_lost(kind):
    wrong = 0
    for sample in samples(kind, 60):
        puzzle = sample.level.puzzle
        truth, to_win = Truth(puzzle, puzzle.start, Budget()), costs_to_win(puzzle)
        for method in METHODS:
            tally = truth.tally(method, Budget())
            assert tally.is_wrong == (tally.answer != sample.par)
            if tally.is_wrong:
                wrong += 1
                assert method.may_be_wrong_on(puzzle)
                assert tally.loss.cost + to_win[tally.loss.state] == sample.par
    assert wrong or kind == "knight"  # whose state is its place


def test_a_star_visits_fewer_states():
    puzzle = loads("1\n40\n0 0\n39 39")[0].puzzle
    plain, guided = ([*Textbook(puzzle, puzzle.start, Method(s))] for s in ("bfs", "astar"))
    assert plain[-1].cost == guided[-1].cost == Solver(puzzle).solve().cost
    assert len(guided) * 10 < len(plain)


def test_a_cheaper_way_takes_the_place_of_the_old_one_in_the_queue():
    puzzle = loads("4,1,4,[[1,2,1],[1,3,5],[2,3,1],[3,4,1]],[]")[0].puzzle
    second = [*Textbook(puzzle, puzzle.start, Method())][1]
    [(effect, state, cost, rival)] = second.relaxations
    assert (effect, state[0], rival.cost, cost) == (Effect.IMPROVED, 3, 5, 2)
    assert [entry.cost for entry in second.queue] == [2]
