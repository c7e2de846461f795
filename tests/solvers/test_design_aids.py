from functools import cache

import pytest

from puzzles import loads
from puzzles.drafts.pack import draft_of
from puzzles.registry import all_kinds
from solvers import Budget, Solver
from solvers.impact import impacts
from solvers.routes import MOST_ROUTES
from tests import naive
from tests.samples import costs_to_win, samples


def brute_force_routes(puzzle):
    costs = costs_to_win(puzzle)

    @cache
    def routes(state):
        if not costs[state]:
            return int(costs[state] == 0)
        best = [s for s in puzzle.steps(state) if costs[s.state] == costs[state] - s.cost]
        return sum(routes(step.state) for step in best)

    return {state: routes(state) for state in list(costs)[:12]}


@pytest.mark.parametrize("kind", [kind.name for kind in all_kinds()])
def test_route_counts_equal_brute_force(kind):
    for sample in samples(kind, 60):
        solver = Solver(sample.level.puzzle)
        for state, routes in brute_force_routes(sample.level.puzzle).items():
            assert solver.count_routes(state) == routes


def test_counting_stops_past_a_million():
    puzzle = loads("1 70 0 0 69 60")[0].puzzle
    assert Solver(puzzle).count_routes(puzzle.start) == MOST_ROUTES + 1


def test_impacts_equal_solving_each_changed_board():
    board = ["..#...", "......", "...#..", "@..o#.", ".###.."]
    found = dict(impacts(draft_of(loads("\n".join(board))[0].puzzle), (0, 0), (), Budget()))
    assert len(found) == 28
    for (row, column), impact in found.items():
        changed = [list(line) for line in board]
        changed[row][column] = "#."[board[row][column] == "#"]
        assert impact.par == naive.coins(changed)
