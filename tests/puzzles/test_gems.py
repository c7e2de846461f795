"""Each kind's chapter of small levels with great depth."""

from itertools import pairwise

import pytest

from puzzles import load
from puzzles.formats.level_writer import level_values
from puzzles.registry import BUILT_IN
from solvers import Budget, Solver
from solvers.analysis.level_survey import examine
from tests import naive, naive_classics, naive_escape, naive_tiles


def naive_par(kind, values):
    if kind == "traps":
        return naive.traps(*(values[key] for key in ("start", "end", "roads", "traps")))
    rows = {key: values[key].split() for key in ("board", "goal") if key in values}
    settings = {key: values[key] for key in values.keys() & {"leap", "ladders", "jumps", "lanes"}}
    if kind in ("boxes", "blocks"):
        return getattr(naive_classics, kind)(**rows, **settings)
    if kind == "escape":
        return naive_escape.par(**rows, **settings)
    return naive_tiles.par(kind, **rows, **settings)


@pytest.mark.parametrize("kind", BUILT_IN)
def test_a_gem_is_small_with_one_route_nothing_idle_and_a_move_that_leads_away(kind):
    gems = [level for level in load(kind) if level.chapter == "Gems"]
    assert len(gems) == 5
    for level in gems:
        values, puzzle = level_values(level), level.puzzle
        open_cells = len("".join(values.get("board", "").split()).replace("#", ""))
        assert (open_cells <= 40, values.get("rooms", 0) <= 10) == (True, True)
        found = examine(puzzle, level.par, Budget())
        assert (naive_par(kind, values), found.routes, found.idle) == (level.par, 1, [])
        states = [puzzle.start, *(step.state for step in Solver(puzzle).solve().steps)]
        looks = list(map(puzzle.apparent_distance, states))
        assert any(after >= before for before, after in pairwise(looks))
