from dataclasses import replace
from hashlib import sha256

import pytest

from puzzles import load
from puzzles.drafts.grid import GridDraft
from puzzles.drafts.pack import draft_of
from puzzles.formats.level_writer import level_values, write_levels
from solvers import Solver
from solvers.analysis.difficulty import score_of
from tests import naive

LEAST_MOVES = {"coins": 25, "knight": 18, "traps": 22, "marbles": 22}


@pytest.mark.parametrize("kind", LEAST_MOVES)
def test_the_first_25_teach_and_then_rise(kind):
    levels = load(kind)[:25]
    scores = [score_of(level.puzzle) for level in levels]
    assert len({level.title for level in levels}) == len(levels) == 25
    assert all(level.note for level in levels[:5])
    assert sum(scores[:5]) < sum(scores[10:15]) < sum(scores[20:])
    assert all(len(Solver(each.puzzle).solve().moves) >= LEAST_MOVES[kind] for each in levels[-5:])


@pytest.mark.parametrize("kind", LEAST_MOVES)
def test_naive_code_proves_their_pars(kind):
    for level in load(kind)[:25]:
        values = level_values(level)
        if kind == "traps":
            par = naive.traps(*(values[key] for key in ("start", "end", "roads", "traps")))
        else:
            draft = draft_of(level.puzzle)
            cells = range(draft.rows), range(draft.columns)
            board = ["".join(draft.symbol_at((r, c)) for c in cells[1]) for r in cells[0]]
            par = getattr(naive, kind)(board, *dict(draft.settings).values())
        assert par == level.par


@pytest.mark.parametrize("kind", [*LEAST_MOVES, "escape"])
def test_none_is_another_turned_or_mirrored(kind):
    def look(draft):
        if isinstance(draft, GridDraft):
            return draft
        return frozenset((draft.places[a - 1], draft.places[b - 1]) for a, b, _ in draft.roads)

    seen = set()
    for draft in (draft_of(level.puzzle) for level in load(kind)):
        assert look(draft) not in seen
        for _ in range(4):
            draft = draft.rotated()
            seen |= {look(draft), look(draft.mirrored())}


def test_the_released_levels_keep_their_titles_and_puzzles():
    levels = [
        replace(each, chapter=None) for kind in sorted(LEAST_MOVES) for each in load(kind)[:25]
    ]
    assert sha256(write_levels(levels).encode()).hexdigest()[:16] == "860ccc94a23e95e6"
