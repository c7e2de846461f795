import re
from functools import cache
from random import Random

import pytest

from puzzles import loads
from puzzles.drafts.pack import draft_of
from puzzles.registry import all_kinds
from solvers import Budget, Solver
from solvers.analysis.level_survey import examine, without_idle
from solvers.analysis.par_changes import impacts
from solvers.route_count import MOST_ROUTES
from tests import naive, naive_escape
from tests.samples import costs_to_win, escape_fields, level_text, samples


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


def test_a_fire_does_not_multiply_the_states_of_a_count():
    """The fire runs along a lane of its own for as long as the walker does."""
    board = ["*" + "." * 300, "#" * 301, "S" + "." * 300, "." * 300 + "X"]
    puzzle = loads(level_text("escape", board=board))[0].puzzle
    assert Solver(puzzle).count_routes(puzzle.start, Budget(states=2_000)) == 301


def test_impacts_equal_solving_each_changed_board():
    board = ["..#...", "......", "...#..", "@..o#.", ".###.."]
    found = dict(impacts(draft_of(loads("\n".join(board))[0].puzzle), (0, 0), (), Budget()))
    assert len(found) == 28
    for (row, column), impact in found.items():
        changed = [list(line) for line in board]
        changed[row][column] = "#."[board[row][column] == "#"]
        assert impact.par == naive.coins(changed)


def findings_of(kind, **fields):
    puzzle = loads(level_text(kind, **fields))[0].puzzle
    return examine(puzzle, Solver(puzzle).solve().cost, Budget())


def test_findings_equal_naive_code():
    random = Random(5)
    for _ in range(60):
        fields = escape_fields(random, tiles="~%+=>")
        found, par = findings_of("escape", **fields), naive_escape.par(**fields)
        text = "/".join(fields["board"])
        flags = [at for at, symbol in enumerate(text) if symbol == "!"]
        erased = {"keys": "[A-F]", "one-way": ">", "ice": "~", "crack": "%", "gate": r"\+"}
        boards = [(name, re.sub(old, ".", text)) for name, old in erased.items()]
        boards += [("fire", text.replace("*", "."))]
        boards += [("flags", f"{text[:at]}.{text[at + 1 :]}") for at in flags]
        changes = [(name, {"board": board.split("/")}) for name, board in boards]
        changes += [(name, {name: 0}) for name in ("ladders", "jumps")]
        needs = {name for name, change in changes if naive_escape.par(**fields | change) != par}
        assert set(found.needs) == needs


@pytest.mark.parametrize("kind", ["coins", "marbles", "traps"])
def test_the_idle_and_the_counts_equal_brute_force(kind):
    def answer(puzzle):
        return costs_to_win(puzzle)[puzzle.start], brute_force_routes(puzzle)[puzzle.start]

    for sample in samples(kind, 15):
        puzzle = sample.level.puzzle
        found, costs = examine(puzzle, sample.par, Budget()), costs_to_win(puzzle)
        draft, wanted = draft_of(puzzle), answer(puzzle)
        idle = [part for part in draft.removable() if answer(draft.without(part).build()) == wanted]
        stuck = [s for s, cost in costs.items() if cost is None and puzzle.outcome(s) == "playing"]
        assert found[:3] == (wanted[1], len(costs), len(stuck))
        assert found.idle == idle
        pruned = without_idle(draft, Budget()).build()
        assert (answer(pruned), examine(pruned, sample.par, Budget()).idle) == (wanted, [])


def test_the_only_flag_and_the_only_marble_of_a_colour_are_no_idea():
    assert findings_of("knight", board=["N..", "..X"]).needs == []
    assert findings_of("knight", board=["N...X", "..X.."]).needs == ["flags"]
    assert findings_of("marbles", board=["BR.O"]).needs == []


def test_what_the_budget_does_not_reach_is_not_claimed():
    puzzle = loads("1 300 0 0 299 299")[0].puzzle
    found = examine(puzzle, 200, Budget(seconds=1e-9))
    assert (found.states, found.dead_ends, found.routes, found.idle) == (None,) * 4
