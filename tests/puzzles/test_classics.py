"""Boxes and blocks: their levels, their notation, and the two forms that people keep them in."""

from itertools import product

import pytest

from puzzles import Game, InputError, load, loads
from puzzles.drafts.pack import LevelDraft, draft_of
from puzzles.drafts.stored import from_values, to_values
from puzzles.formats.level_writer import level_values
from puzzles.formats.xsb_writer import write_xsb
from puzzles.grids.notation import parse_route
from solvers import Solver, Status
from tests import naive_classics
from tests.samples import level_text, samples

ROOM = "#####\n#.@ #\n# $ ##\n#   #\n#####"
JAM = "ooBoooooBoooAABoooooooooooCCCoxooooo"


def puzzle_of(kind, **fields):
    return loads(level_text(kind, **fields))[0].puzzle


@pytest.mark.parametrize("kind", ["boxes", "blocks"])
def test_naive_code_proves_the_built_in_pars(kind):
    for level in load(kind):
        values = level_values(level)
        rows = {key: values[key].split() for key in ("board", "goal") if key in values}
        lanes = {"lanes": True} if "lanes" in values else {}
        assert getattr(naive_classics, kind)(**rows, **lanes) == level.par


def test_a_route_goes_out_and_in_as_lurd():
    puzzle = puzzle_of("boxes", board=["@.###", ".$..o"])
    steps = Solver(puzzle).solve().steps
    assert ("".join(puzzle.spelt(puzzle.start, steps)), puzzle.tallies(steps)) == (
        "dRRR",
        {"pushes": 3},
    )
    assert parse_route(puzzle, "dRRR") == parse_route(puzzle, "d3r") == list("DRRR")


def test_a_stuck_box_is_a_dead_end_at_once_on_a_level_too_large_to_solve():
    rows = ["$@" + "." * 28, ".o" + ".$o" * 9 + ".", *["." * 30] * 20]
    assert Solver(puzzle_of("boxes", board=rows)).solve().status is Status.UNSOLVABLE


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"; My set\n\n; 1\n\n{ROOM}\n\n; 2\n'Two'\n\n{ROOM}\n", ["1", "2 Two"]),
        (f"{ROOM}\nTitle: 창고\nAuthor: Me\n\n{ROOM}\ntitle:B\n", ["창고", "B"]),
        (f"Level 1\n{ROOM}\nLevel 2\n{ROOM}", ["Level 1", "Level 2"]),
        (f"{ROOM}\n; 1\n\n{ROOM}\n; 2\n", ["1", "2"]),
        (f"#########\n\n{ROOM}\n-----\n{ROOM.replace(' ', '-')}", [None, None]),
        (f"```\n{ROOM.replace(' ', '_')}\n```".replace("\n", "\r\n"), [None]),
        (f"{ROOM}\nSolution\nrdLdlU\n\n{ROOM}", [None, None]),
        (f"Title: A\n{ROOM}\nTitle: B\n{ROOM}", ["A", "B"]),
        (f"Title: Set\n\n{ROOM}\n\nTitle: A\n\n{ROOM}\nTitle: B", ["A", "B"]),
        (f"{ROOM}\nTitle: A\nComment:\n#@$.#\nComment-End:\n\n{ROOM}", ["A", None]),
        (f"{ROOM}\n\nSolution\nrR\n\n{ROOM}", [None, None]),
        ("; 1\n5#|#.@-#|#-$-2#|#3-#|5#\n; 2\n" + ROOM.replace("#####", "5#"), ["1", "2"]),
        (ROOM.replace("\n", " ; a remark\n"), [None]),
        ("  " + ROOM.replace("\n", "\n  "), [None]),
    ],
)
def test_xsb_as_people_keep_it(text, titles):
    levels = loads(text)
    assert [level.title for level in levels] == titles
    assert {level.puzzle.board for level in levels} == {
        ("######", "#o@.##", "#.$.##", "#...##", "######")
    }


def test_what_the_porter_cannot_reach_is_wall():
    [level] = loads("  ####\n###@$.#\n#$####\n###")
    assert level.puzzle.board == ("#######", "###@$o#", "#######", "#######")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"; 1\n{ROOM}\n; 2\n{ROOM.replace('.', ' ')}", "line 8: this level has 1 box but 0 goals"),
        (ROOM.replace("#   #", "# x #"), "line 4: 'x' in the row"),
        (ROOM.replace("#   #", "#\t#"), "line 4: a tab in the row"),
        (ROOM.replace("#   #", "# @ #"), "line 4: this level has a second porter"),
        ("#@$." + " " * 100 + "#", "the limit is 100 a side"),
        (JAM[1:], "line 1: .* has 35 cells"),
        (f"{JAM} easy", "line 1: a jam's line has its board"),
        ("..B.\nAAB.\n..CC", "--kind blocks"),
        (level_text("blocks", board=["10"], goal=["01"]), "write an empty cell as ."),
        (level_text("boxes", board=["#@$.#"]), "a goal is o"),
        (f"{JAM}\n{JAM[1:]}", "line 2: .* has 35 cells"),
        (f"{JAM}\n{JAM[:-1]}B", "line 2: the cells of block B are not joined"),
        (f"{JAM}\n{JAM[:-1]}D", "line 2: block D is not a straight line"),
        (level_text("blocks", board=["AA."], goal=["A.."]), "block A has another shape"),
        (level_text("blocks", board=["AA."], goal=["AA"]), "the goal must have the board's size"),
        (level_text("blocks", board=["BB."]), "no block A to get out"),
    ],
)
def test_a_fault_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        loads(text)


def test_xsb_reads_back_whole():
    levels = load("boxes")[:15]  # those with a wall all round
    again = loads(write_xsb(levels))
    assert [(a.puzzle, a.title, a.note) for a in again] == [
        (a.puzzle, a.title, a.note) for a in levels
    ]
    for sample in (each for each in samples("boxes", 60) if each.par):
        assert Solver(loads(write_xsb([sample.level]), kind="boxes")[0].puzzle).solve().cost == (
            sample.par
        )


@pytest.mark.parametrize(
    "text",
    [JAM, f"3 {JAM} 90", f"moves,board\n\n3,{JAM}\n", f"# Mine\n{JAM.replace('o', '.')}\t7"],
)
def test_a_jam_on_one_line(text):
    [level] = loads(text)
    rows = "..B...\n..B...\nAAB...\n......\n..CCC.\nx....."
    assert level.puzzle == loads(rows, kind="blocks")[0].puzzle
    assert Solver(level.puzzle).solve().cost == 3


def test_alike_blocks_make_one_position_but_keep_their_looks():
    puzzle = puzzle_of("blocks", board=["BC.", "A.#"], goal=["..A", "..."])
    game = Game(puzzle)
    for move in ("0,1-1,1", "0,0-0,1", "1,0-0,0", "1,1-1,0"):
        game.play(move)
    assert {piece.figure.symbol: piece.cell for piece in puzzle.scene(game.state).pieces} == {
        "A": (0, 0),
        "B": (0, 1),
        "C": (1, 0),
    }
    assert game.state == puzzle_of("blocks", board=["AC.", "B.#"], goal=["..A", "..."]).start


def test_a_draft_keeps_goals_under_pieces_as_they_move():
    draft = draft_of(puzzle_of("boxes", board=["+*.$"]))
    assert draft.moved((0, 1), (0, 2)).values()["board"] == "+o$$"
    assert draft.painted((0, 3), "o").painted((0, 2), "@").values()["board"] == "o*@*"
    draft = draft_of(puzzle_of("blocks", board=["AA.", "B.."])).painted((0, 0), "*")
    draft = draft.moved((0, 1), (1, 2))
    assert (draft.values()["board"], draft.values()["goal"]) == ("...\nBAA", "AA.\n...")
    assert from_values(to_values(LevelDraft(draft)) | {"text": ""}).draft == draft
    assert "goal" not in draft.painted((1, 1), ".").values()


def test_every_walk_of_several_moves_is_legal():
    for level in load("boxes")[:8]:
        puzzle = level.puzzle
        cells = list(product(range(len(puzzle.board)), range(len(puzzle.board[0]))))
        for step in Solver(puzzle).solve().steps[::3]:
            walk = puzzle.scene(step.state).find_walk
            drags = [*product(step.state, cells), *zip(cells, cells, strict=True)]
            for moves in (walk(*drag) for drag in drags):
                state = step.state
                for move in moves if len(moves) > 1 else ():
                    legal = {each.move: each.state for each in puzzle.steps(state)}
                    assert move in legal or not legal
                    state = legal.get(move, state)
