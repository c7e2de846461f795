import os
import subprocess
import sys
from datetime import date, timedelta
from math import log2

import pytest

from puzzles import load, loads
from puzzles.drafts.pack import draft_of
from puzzles.registry import all_kinds, find_kind
from solvers import Budget, CancelledError, Solver
from solvers.analysis import positions
from solvers.analysis.difficulty import BANDS, Difficulty, score_of
from solvers.analysis.level_survey import examine
from solvers.generate.daily import daily_level, daily_plan
from solvers.generate.hardest import hardest_start
from solvers.generate.maker import generate
from solvers.generate.request import LevelRequest, UnmetRequestError
from tests import naive, naive_classics
from tests.samples import level_text, reachable, samples
from tui.drawing.map.plan import FIRST_FRAMED, SCALES, tightest_plan

every_kind = pytest.mark.parametrize("kind", all_kinds(), ids=lambda kind: kind.name)


@every_kind
def test_each_difficulty_is_met_with_a_true_par(kind):
    is_slow = kind.name in ("knight", "blocks")  # to make an expert level of
    for difficulty in list(Difficulty)[: 3 if is_slow else 4]:
        level = generate(LevelRequest(kind, "1", difficulty))
        assert score_of(level.puzzle) in BANDS[difficulty]
        assert Solver(level.puzzle).solve().cost == level.par


@every_kind
def test_an_exact_par_is_met(kind):
    for par in (2, 11):
        assert (
            Solver(generate(LevelRequest(kind, "1", par=par, effort=0.2)).puzzle).solve().cost
            == par
        )


def test_every_wall_changes_par_or_keeps_the_level_in_its_band():
    level = generate(LevelRequest(find_kind("marbles"), "2", size=(6, 8)))
    draft = draft_of(level.puzzle)
    walls = [cell for cell in draft.parts((0, 0)) if draft.symbol_at(cell) == "#"]
    assert (draft.rows, draft.columns, bool(walls)) == (6, 8, True)
    for without in (draft.toggled(cell).build() for cell in walls):
        same_par = Solver(without).solve().cost == level.par
        assert not (same_par and score_of(without) in BANDS[Difficulty.MEDIUM][3:])


@pytest.mark.parametrize("rooms", [5, 11, 20, 30])
def test_mazes_have_clean_maps(rooms):
    puzzle = generate(LevelRequest(find_kind("traps"), "1", rooms=rooms)).puzzle
    assert puzzle.rooms == rooms
    assert tightest_plan(puzzle.scene(puzzle.start).graph).scale == SCALES[FIRST_FRAMED]


def test_the_score_is_the_documented_formula():
    corridor = loads(level_text("escape", board=["S" + "." * 15 + "X"]))[0].puzzle
    assert score_of(corridor) == 20 * 4
    # Three moves, of which the first leads away; a pitfall at room 5; 2 dead ends in 6 positions.
    roads = [[1, 2, 1], [2, 3, 1], [3, 4, 1], [4, 1, 1], [1, 5, 1], [5, 6, 1], [6, 5, 1]]
    maze = loads(f"6, 1, 4, {roads}, []")[0].puzzle
    assert score_of(maze) == round(20 * log2(3 + 5 + 10) + 45 * 2 / 6)


def test_an_impossible_request_is_refused_and_any_can_be_cancelled():
    request = LevelRequest(find_kind("knight"), "1", par=30, size=(3, 3), effort=0.01)
    with pytest.raises(UnmetRequestError, match="par 30"):
        generate(request)
    with pytest.raises(CancelledError):
        generate(request, Budget(cancelled=lambda: True))


def test_a_seed_gives_the_same_puzzle_in_another_process():
    command = [
        sys.executable,
        "-c",
        "from tui.cli import main; main()",
        "generate",
        "traps",
        "--seed",
        "a",
    ]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert loads(done.stdout.decode()) == [generate(LevelRequest(find_kind("traps"), "a"))]


def test_the_dailies_bring_every_kind_each_week_and_every_idea_in_turn():
    plans = [daily_plan(date(2027, 1, 4) + timedelta(days)) for days in range(70)]
    assert {plan.kind for plan in plans[:7]} == set(all_kinds())
    assert {(plan.kind, *plan.ideas) for plan in plans if plan.ideas} == set(IDEAS)
    level = daily_level(date(2027, 1, 5))
    assert score_of(level.puzzle) in BANDS[plans[1].difficulty]


def holdable_pars(puzzle):
    """Naively: the par of each reachable position, written out as a level of its own."""
    for state in reachable(puzzle):
        scene = puzzle.scene(state)
        grid = [[each if each == "#" else "." for each in row] for row in scene.terrain]
        for figure, (row, column) in scene.goals if puzzle.kind != "blocks" else ():
            grid[row][column] = figure.symbol
        cells = [(cell, piece.figure.symbol) for piece in scene.pieces for cell in piece.cells]
        if len(dict(cells)) == len(cells) and puzzle.outcome(state) == "playing":
            for (row, column), symbol in cells:
                grid[row][column] = symbol
            board = ["".join(row) for row in grid]
            if puzzle.kind == "blocks":
                yield naive_classics.blocks(board, puzzle.target, puzzle.lanes)
            else:
                yield getattr(naive_classics if puzzle.kind == "boxes" else naive, puzzle.kind)(
                    board
                )


@pytest.mark.parametrize("few", [1, 500], ids=["arrays", "generic"])
@pytest.mark.parametrize("kind", ["coins", "marbles", "boxes", "blocks"])
def test_the_hardest_start_is_the_naive_one(kind, few, monkeypatch):
    monkeypatch.setattr(positions, "FEW", few)
    tried = 0
    for sample in samples(kind, 60):
        puzzle = sample.level.puzzle
        if sample.par and len(reachable(puzzle)) < 150:
            draft, par = hardest_start(puzzle)
            assert (
                Solver(draft.build()).solve().cost
                == par
                == max(filter(None, holdable_pars(puzzle)))
            )
            tried += 1
    assert tried > 5


def test_the_hardest_8_puzzle_takes_31_moves(fewest):
    made = fewest("generate", "blocks", "--from", "blocks/14", "--hardest").out
    assert loads(made)[0].par == 31


IDEAS = [(kind, idea.name) for kind in all_kinds() for idea in kind.spec.ideas]


@pytest.mark.parametrize(("kind", "idea"), IDEAS, ids=lambda each: getattr(each, "name", each))
def test_each_idea_is_needed_on_one_route(kind, idea):
    level = generate(LevelRequest(kind, "1", Difficulty.MEDIUM, ideas=(idea,), is_unique=True))
    found = examine(level.puzzle, level.par, Budget())
    assert (idea in found.needs, found.routes) == (True, 1)
    assert found.difficulty in BANDS[Difficulty.MEDIUM]
    for without in (draft_of(level.puzzle).without(part).build() for part in found.idle):
        is_needed = idea in examine(without, level.par, Budget()).needs
        assert not (is_needed and score_of(without) in BANDS[Difficulty.MEDIUM][3:])


@pytest.mark.parametrize("name", ["coins/02", "knight/02", "traps/03", "marbles/02"])
def test_a_climb_from_a_level_keeps_its_size_and_misleads_more(name):
    origin = load(name)[0].puzzle
    made = generate(LevelRequest(find_kind(origin.kind), "1", origin=origin, effort=0.1)).puzzle
    assert score_of(made) > score_of(origin)
    assert made.scene(made.start).size.split()[0] == origin.scene(origin.start).size.split()[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("coins --with sand", "its ideas are one-way, ice, pit, gate"),
        ("traps --with ice", "it has none"),
        ("coins --with ,", "name an idea"),
        ("coins --from knight/01", "it is knight, not coins"),
        ("coins --from coins", "--from takes one"),
        ("coins --hardest", "needs a level to start from"),
        ("coins --from coins/01 --hardest --par 3", "takes no other demand"),
        ("coins --from coins/01 --size 5", "keeps its own size"),
    ],
)
def test_a_demand_that_makes_no_sense_is_refused(fewest, arguments, cause):
    status, _, err = fewest("generate", *arguments.split())
    assert (status, cause in err) == (2, True)
