import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from puzzles import load, loads
from puzzles.drafts.pack import draft_of
from puzzles.registry import all_kinds, find_kind
from solvers import Budget, CancelledError, Solver
from solvers.analysis.difficulty import BANDS, Difficulty, score_of
from solvers.analysis.level_survey import examine
from solvers.generate.daily import daily_level
from solvers.generate.maker import generate
from solvers.generate.request import LevelRequest, UnmetRequestError
from tui.drawing.map.plan import FIRST_FRAMED, SCALES, tightest_plan

STORED = Path(__file__).parent.parent / "stored"
every_kind = pytest.mark.parametrize("kind", all_kinds(), ids=lambda kind: kind.name)


@every_kind
def test_each_difficulty_is_met_with_a_true_par(kind):
    for difficulty in Difficulty:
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


def test_every_wall_changes_par_or_makes_it_more_misleading():
    level = generate(LevelRequest(find_kind("marbles"), "2", size=(6, 8)))
    draft = draft_of(level.puzzle)
    walls = [cell for cell in draft.parts((0, 0)) if draft.symbol_at(cell) == "#"]
    assert (draft.rows, draft.columns, bool(walls)) == (6, 8, True)
    for without in (draft.toggled(cell).build() for cell in walls):
        same_par = Solver(without).solve().cost == level.par
        assert not (same_par and score_of(without) in range(score_of(level.puzzle), 110))


@pytest.mark.parametrize("rooms", [5, 11, 20, 30])
def test_mazes_have_clean_maps(rooms):
    puzzle = generate(LevelRequest(find_kind("traps"), "1", rooms=rooms)).puzzle
    assert puzzle.rooms == rooms
    assert tightest_plan(puzzle.scene(puzzle.start).graph).scale == SCALES[FIRST_FRAMED]


def test_a_long_forced_corridor_scores_nothing():
    corridor = loads(f"30, 1, 30, {[[room, room + 1, 9] for room in range(1, 30)]}, []")[0]
    assert score_of(corridor.puzzle) == 0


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


def test_dailies_are_the_same_for_everyone():
    """A failure means that this release would give other dailies than the last."""
    assert [daily_level(date(2027, 1, day)) for day in (4, 5, 6, 7)] == load(
        STORED / "dailies.toml"
    )


IDEAS = [(kind, idea.name) for kind in all_kinds() for idea in kind.spec.ideas]


@pytest.mark.parametrize(("kind", "idea"), IDEAS, ids=lambda each: getattr(each, "name", each))
def test_each_idea_is_needed_on_one_route(kind, idea):
    level = generate(LevelRequest(kind, "1", Difficulty.EASY, ideas=(idea,), is_unique=True))
    found = examine(level.puzzle, level.par, Budget())
    assert (idea in found.needs, found.routes) == (True, 1)
    assert found.difficulty in BANDS[Difficulty.EASY]
    for without in (draft_of(level.puzzle).without(part).build() for part in found.idle):
        is_needed = idea in examine(without, level.par, Budget()).needs
        assert not (is_needed and score_of(without) in BANDS[Difficulty.EASY])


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
        ("coins --from coins/01 --size 5", "keeps its own size"),
    ],
)
def test_a_demand_that_makes_no_sense_is_refused(fewest, arguments, cause):
    status, _, err = fewest("generate", *arguments.split())
    assert (status, cause in err) == (2, True)
