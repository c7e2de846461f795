import pytest

from puzzles import load
from puzzles.drafts.grid import GridDraft
from puzzles.drafts.pack import draft_of
from puzzles.formats.level_writer import level_values
from solvers import Solver
from solvers.difficulty import score_of
from tests import naive

LEAST_MOVES = {"coins": 25, "knight": 18, "traps": 22, "marbles": 22}
pytestmark = pytest.mark.parametrize("kind", LEAST_MOVES)


def test_it_teaches_and_then_rises(kind):
    levels = load(kind)
    scores = [score_of(level.puzzle) for level in levels]
    assert len({level.title for level in levels}) == len(levels) >= 25
    assert all(level.note for level in levels[:5])
    assert scores == sorted(scores)
    assert all(len(Solver(each.puzzle).solve().moves) >= LEAST_MOVES[kind] for each in levels[-5:])


def test_naive_code_proves_each_par(kind):
    for level in load(kind):
        values = level_values(level)
        if kind == "traps":
            par = naive.traps(*(values[key] for key in ("start", "end", "roads", "traps")))
        else:
            draft = draft_of(level.puzzle)
            cells = range(draft.rows), range(draft.columns)
            board = ["".join(draft.symbol_at((r, c)) for c in cells[1]) for r in cells[0]]
            par = getattr(naive, kind)(board, *dict(draft.settings).values())
        assert par == level.par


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
