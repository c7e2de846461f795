"""A tile that is added from outside, as one record, is solved, hinted and drawn rightly."""

from random import Random

import pytest

from puzzles import Game, Outcome, loads
from puzzles.grids import tiles
from puzzles.grids.board import cells_with
from puzzles.registry import find_kind
from solvers import Solver
from solvers.textbook.method import Method
from solvers.textbook.searches import Textbook
from tests.samples import level_text
from tests.tui.driver import running

PIECES = {"coins": "oo", "knight": "NX", "marbles": "RRBO", "escape": "SX"}


def other_portal(ground, cell):
    return next((each for each in cells_with(ground.rows, "?") if each != cell), cell)


@pytest.fixture(autouse=True)
def portal(monkeypatch):
    monkeypatch.setattr(tiles, "_tiles", list(tiles._tiles))
    rule = "A piece that enters it comes to rest on the other."
    tiles.register_tile(tiles.Tile("?", "portal", rule, tuple(PIECES), sends_to=other_portal))


def puzzle_of(kind, *rows):
    return loads(level_text(kind, board=rows))[0].puzzle


def naive_cost(puzzle, state):
    layer, seen, cost = {state}, {state}, 0
    while layer:
        if any(puzzle.outcome(each) is Outcome.WON for each in layer):
            return cost
        layer = {step.state for each in layer for step in puzzle.steps(each)} - seen
        seen |= layer
        cost += 1
    return None


@pytest.mark.parametrize(
    ("kind", "rows", "par"),
    [
        ("escape", ["S?....#?X"], 2),
        ("knight", ["N......X.", "..?......", "......?.."], 2),
        ("marbles", ["R.?#", "####", "O.?#"], 2),
        ("coins", ["#######", "#o?#o#?", "#######"], 2),
    ],
)
def test_a_portal_shortens_the_way(kind, rows, par):
    assert Solver(puzzle_of(kind, *rows)).solve().cost == par


@pytest.mark.parametrize("kind", PIECES)
def test_pars_hints_and_a_star_agree_with_a_naive_search(kind):
    for seed in range(40):
        random = Random(seed)
        cells = [*PIECES[kind], "?", "?"]
        cells += random.choices("....#", k=35 - len(cells))
        random.shuffle(cells)
        puzzle = puzzle_of(kind, *("".join(cells[at : at + 7]) for at in range(0, 35, 7)))
        *_, last = Textbook(puzzle, puzzle.start, Method("astar"))
        par = naive_cost(puzzle, puzzle.start)
        assert Solver(puzzle).solve().cost == (last.cost if last.is_win else None) == par
        rests = {step.move: naive_cost(puzzle, step.state) for step in puzzle.steps(puzzle.start)}
        for option in Solver(puzzle).advise(Game(puzzle)).options:
            assert option.to_win == (None if rests[option.move] is None else rests[option.move] + 1)
        for step in puzzle.steps(puzzle.start):
            scene = puzzle.scene(step.state)
            standing = [cell for _, cell in scene.pieces]
            assert not any(scene.is_wall(*cell) for cell in standing)
            assert kind != "marbles" or len(set(standing)) == len(standing)


async def test_it_is_drawn_explained_and_an_idea(fewest, tmp_path):
    text = level_text("escape", board=["S?.#?X"])
    async with running(text=text, size=(120, 40)) as app:
        assert "? ?" in app.text
        assert "Portal: A piece that enters it" in app.said
    assert fewest("draw", "-", "-o", tmp_path / "a.svg", text=text).status == 0
    assert (tmp_path / "a.svg").read_text("utf-8").count(">?<") == 2
    assert "portal" in [idea.name for idea in find_kind("escape").spec.ideas]
