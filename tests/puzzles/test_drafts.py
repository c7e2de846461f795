import json
from contextlib import suppress
from random import Random

import pytest

from puzzles import loads
from puzzles.drafts.grid import GridDraft
from puzzles.drafts.history import History
from puzzles.drafts.pack import LevelDraft, Pack, blank_draft, draft_of
from puzzles.drafts.stored import from_values, to_values
from puzzles.errors import InvalidPuzzleError, RefusedEditError
from puzzles.registry import all_kinds, find_kind
from puzzles.scene import Road
from solvers import Solver
from tests.samples import samples

every_kind = pytest.mark.parametrize("kind", [kind.name for kind in all_kinds()])


def random_edit(random, draft):
    if isinstance(draft, GridDraft):
        cell, other = (
            (random.randrange(draft.rows), random.randrange(draft.columns)) for _ in "ab"
        )
        symbols = ["#", ".", *(piece.figure.symbol for piece in draft.spec.pieces)]
        edits = [
            lambda: draft.painted(cell, random.choice(symbols)),
            lambda: draft.moved(cell, other),
            lambda: draft.resized(*(random.randint(-2, 2) for _ in range(4))),
        ]
    else:
        room, other = (random.randint(1, max(draft.rooms, 1)) for _ in "ab")
        road = random.randrange(max(len(draft.roads), 1))
        edits = [draft.with_room, lambda: draft.with_road(Road(room, other, 3))]
        if draft.rooms:
            edits += [lambda: draft.without_room(room), lambda: draft.with_switch_toggled(room)]
        if draft.roads:
            edits += [lambda: draft.toggled(road), lambda: draft.without(road)]
    with suppress(RefusedEditError):
        return random.choice([*edits, *edits, draft.rotated, draft.mirrored])()
    return draft


@every_kind
def test_a_draft_builds_the_puzzle_it_came_from(kind):
    for sample in samples(kind, 60):
        assert draft_of(sample.level.puzzle).build() == sample.level.puzzle


@every_kind
def test_turning_and_mirroring_keep_par(kind):
    for sample in samples(kind, 40):
        draft = draft_of(sample.level.puzzle)
        assert draft.rotated().rotated().rotated().rotated() == draft == draft.mirrored().mirrored()
        if kind == "blocks" and not draft.goals:  # the way out stays on the right
            continue
        assert Solver(draft.rotated().mirrored().build()).solve().cost == sample.par


@every_kind
def test_any_run_of_edits_can_be_stored_undone_and_redone(kind):
    random = Random(kind)
    for sample in samples(kind, 25):
        history = History(Pack((LevelDraft.of(sample.level),)))
        seen = [history.pack]
        for _ in range(30):
            level = history.pack.level._replace(draft=random_edit(random, history.pack.level.draft))
            duplicates = random.random() < 0.1
            history.record((history.pack.adding if duplicates else history.pack.replacing)(level))
            seen += [history.pack] * (history.pack != seen[-1])
            assert from_values(json.loads(json.dumps(to_values(level)))) == level
            with suppress(InvalidPuzzleError):
                assert draft_of(level.draft.build()) == level.draft
        for pack in reversed(seen[:-1]):
            assert history.undo()
            assert history.pack == pack
        assert not history.undo()
        while history.redo():
            pass
        assert history.pack == seen[-1]


@pytest.mark.parametrize(
    ("sides", "board"),
    [
        ({"top": 1, "left": 1}, "....\n.o#.\n...o"),
        ({"bottom": 1, "right": 2}, "o#...\n..o..\n....."),
        ({"left": 1, "right": -1, "top": -1, "bottom": 1}, None),
    ],
)
def test_resizing_from_any_side(sides, board):
    draft = draft_of(loads("o#.\n..o")[0].puzzle).resized(**sides)
    if board:
        assert draft.build() == loads(board)[0].puzzle
    else:
        assert (draft.rows, draft.columns, draft.terrain, draft.pieces) == (2, 3, (), ())


def test_the_largest_open_board_is_edited_without_being_drawn():
    draft = draft_of(loads("1 100000 0 0 5 5")[0].puzzle).rotated().painted((9, 9), "X")
    assert (draft.build().origin, draft.build().target) == ((0, 99999), (9, 9))
    with pytest.raises(RefusedEditError, match="2,000 a side"):
        draft.painted((1, 1), "#")


def test_an_incomplete_draft_says_what_is_missing():
    with pytest.raises(InvalidPuzzleError, match="place a second coin"):
        blank_draft(find_kind("coins")).painted((0, 0), "o").build()
    with pytest.raises(InvalidPuzzleError, match="set the end"):
        blank_draft(find_kind("traps")).with_room((0, 0)).build()


def test_parts_are_every_free_cell_once_nearest_first():
    draft = draft_of(loads("o#...\n....o\n.....")[0].puzzle)
    parts = list(draft.parts((2, 1)))
    assert (len(parts), len(set(parts))) == (13, 13)
    assert parts == sorted(parts, key=lambda cell: max(abs(cell[0] - 2), abs(cell[1] - 1)))
