import json
from random import Random

import pytest

from puzzles import InputError, loads
from puzzles.drafts.pack import LevelDraft, draft_of
from puzzles.drafts.stored import from_values, to_values
from puzzles.formats.judge_writer import write_judge_input
from puzzles.formats.level_writer import write_levels
from puzzles.formats.share_code import write_code
from puzzles.grids.tiles import CRUMBLED, tile_symbols
from solvers import Budget, Solver
from solvers.analysis.par_changes import impacts
from solvers.oracle import GrowingOracle, oracle_for
from tests import naive_tiles
from tests.samples import level_text

KINDS = {  # what moves, the tiles, and the casts
    "coins": ("o@", "^v<>~~~_++=-", ["oo", "o@", "ooo", "oo@"]),
    "knight": ("N", "%%++=-", ["NX", "NXX", "NXXX"]),
    "marbles": ("RB", "^v<>:::++=-", ["RO", "RBO", "RRBO", "RBBOO", "RRRBBBO"]),
}
every_kind = pytest.mark.parametrize("kind", KINDS)


def boards(kind, count):
    random, (_, tiles, casts) = Random(kind), KINDS[kind]
    for _ in range(count):
        rows, columns, pieces = random.randint(2, 5), random.randint(4, 5), random.choice(casts)
        cells = [*pieces, *random.choices("." * 14 + "##" + tiles, k=rows * columns - len(pieces))]
        random.shuffle(cells)
        board = ["".join(cells[row * columns : (row + 1) * columns]) for row in range(rows)]
        yield board, loads(level_text(kind, board=board))[0]


def as_seen(scene):
    tiles = {(r, c): s for r, row in enumerate(scene.terrain) for c, s in enumerate(row)}
    pieces = sorted((figure.symbol, cell) for figure, cell in scene.pieces)
    return {cell: s for cell, s in tiles.items() if s in tile_symbols() + CRUMBLED}, tuple(pieces)


@every_kind
def test_naive_rules_agree_at_every_reachable_position(kind):
    moves_of, outcome_of = getattr(naive_tiles, kind), getattr(naive_tiles, f"{kind}_outcome")
    for board, level in boards(kind, 60):
        puzzle, start, par = level.puzzle, naive_tiles.position(board, KINDS[kind][0]), None
        queue, seen = [(start, puzzle.start, 0)], {start: puzzle.start}
        for now, state, depth in queue:
            outcome, scene = outcome_of(start, now), puzzle.scene(state)
            tiles = {cell: s for cell, s in now[0] if s in tile_symbols() + CRUMBLED}
            assert (puzzle.outcome(state), as_seen(scene)) == (outcome, (tiles, now[1])), board
            par = depth if par is None and outcome == "won" else par
            moves = {m: to for m, to in moves_of(now).items() if to != now and outcome == "playing"}
            assert {step.move for step in puzzle.steps(state)} == moves.keys(), board
            for move, _, after in puzzle.steps(state):
                ends = [
                    (m.figure.symbol, m.destination) for m in scene.motions(move) if not m.vanishes
                ]
                assert tuple(sorted(ends)) == moves[move][1], board
                if moves[move] not in seen:
                    queue.append((moves[move], after, depth + 1))
                assert seen.setdefault(moves[move], after) == after, board
        assert (Solver(puzzle).solve().cost, len(seen) <= puzzle.state_bound) == (par, True), board


@every_kind
def test_tiles_survive_every_format_and_turn_with_the_board(kind):
    for _, level in boards(kind, 40):
        draft, par = LevelDraft.of(level), Solver(level.puzzle).solve().cost
        assert loads(write_levels([level])) == loads(write_code(level)) == [level]
        assert from_values(json.loads(json.dumps(to_values(draft)))).build() == level
        for turned in (draft.draft.rotated(), draft.draft.mirrored()):
            assert Solver(turned.build()).solve().cost == par


@pytest.mark.parametrize(
    ("kind", "board"),
    [
        ("coins", ["o~o."]),
        ("coins", ["o@" + "." * 30, *["." * 32] * 30, "_" * 32]),
        ("knight", ["N.%", "..X"]),
        ("knight", ["N..X", "..X.", "....", "...+"]),
        ("marbles", ["R:OB"]),
        ("marbles", ["RROB"]),
        ("marbles", ["ROOB"]),
    ],
)
def test_only_level_files_and_the_generic_search_know_the_new_boards(kind, board):
    level = loads(level_text(kind, board=board))[0]
    assert type(oracle_for(level.puzzle)) is GrowingOracle
    with pytest.raises(InputError, match="can't hold"):
        write_judge_input([level])
    with pytest.raises(InputError):
        loads("\n".join([f"{len(board)} {len(board[0])}", *board]))


@pytest.mark.parametrize(
    ("kind", "row", "cause"),
    [
        ("coins", "o:o", "':'"),
        ("knight", "N~X", "'~'"),
        ("knight", "N" + "X" * 9, "9 flags"),
        ("marbles", "RRRRBBBO", "7 marbles"),
        ("marbles", "B.O", "no red"),
    ],
)
def test_what_a_kind_does_not_allow_is_refused(kind, row, cause):
    with pytest.raises(InputError, match=cause):
        loads(level_text(kind, board=[row]))


def test_the_impact_of_a_tile_is_that_of_removing_it():
    draft = draft_of(loads(level_text("coins", board=["######", "#oo~~.", "######"]))[0].puzzle)
    assert Solver(draft.build()).solve().cost == 2
    assert dict(impacts(draft, (1, 3), (), Budget()))[1, 4].par == 3
