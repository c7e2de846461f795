from dataclasses import replace
from pathlib import Path

import pytest

from puzzles import InputError, load, loads
from puzzles.formats.level_writer import write_levels
from puzzles.level import chapters_of
from solvers import Solver

STORED = Path(__file__).parent.parent / "stored"
MAZE = "3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]"
MAZE_JSON = '{"n": 3, "start": 1, "end": 3, "roads": [[1, 2, 2], [3, 2, 3]], "traps": [2]}'


def pars(levels):
    return [Solver(level.puzzle).solve().cost for level in levels]


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("1 2\noo\n", "coins", [1]),
        ("1 2\r\noo\r\n5 3\r\n###\r\n.o.\r\n#.#\r\n.o.\r\n###", "coins", [1, 3]),
        ("oo\n\n#oo#", "coins", [1, None]),
        ("3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n", "knight", [5, 28, 0]),
        ("e2 e4\na1 h8\n", "knight", [2, 6]),
        ("N..\n..X", "knight", [1]),
        (f"{MAZE}\n{MAZE}", "traps", [5, 5]),
        (MAZE_JSON, "traps", [5]),
        (f"[{MAZE_JSON},\n{MAZE_JSON}]", "traps", [5, 5]),
    ],
)
def test_each_judge_form(text, kind, expected):
    levels = loads(text)
    assert {level.puzzle.kind for level in levels} == {kind}
    assert pars(levels) == expected
    assert loads(text, kind=kind) == levels


def test_only_a_size_line_brings_the_judges_limit():
    assert [level.limit for level in loads("1 2\noo\n\noo")] == [10, None]


def test_level_file_format_1_opens_whole():
    levels = load(STORED / "level-1.toml")
    assert pars(levels) == [3, 199, 1, 4]
    first = levels[0]
    assert (first.title, first.note, first.limit, first.par) == ('[/b] 동전 "x"', "A note.", 10, 3)
    maze = levels[3].puzzle
    assert maze.scene(maze.start).graph.places == ((0, 0), (0, 1), (1, 1), (0, 2))


HEAD = 'format = 1\n[[puzzle]]\nkind = "coins"\n'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "empty"),
        ("2 2\noo\n.", 3, "has 1 cell"),
        ("3 2\noo\n..", 1, "says 3 rows"),
        ("1 3\no?o", 2, "'?'"),
        ("1 2\no.", 1, "1 coin"),
        ("@@o", 1, "second keeper"),
        ("2\n8\n0 0\n7 7", 1, "promises 2 cases"),
        ("1\n8\n0 0\n8 7", 4, "off the board"),
        ("1\n100001\n0 0\n1 1", 2, "limit is 100,000"),
        ("e2 e4\ne2 e9", 2, "two squares"),
        ("3, 1, 3,\n[[1, 2, 1],\n[2, 2, 1]], []", 3, "to itself"),
        ("3, 1, 3, [[1, 4, 1]], []", 1, "room 4"),
        ("3, 1, 3, [[1, 2, 0]], []", 1, "more than 0"),
        ("3, 1, 3, [[1, 2, 1.5]], []", 1, "whole number"),
        ("3, 1, 3, [[1, 2, 1], [2", 1, "ends before"),
        (HEAD + 'bord = "oo"', 4, "did you mean 'board'"),
        (HEAD + 'board = """\noo\n.\n"""', 6, "1 cell"),
        (HEAD + 'board = "oo"\nlimit = true', 5, "whole number"),
        (HEAD + 'board = "oo', 4, "not valid TOML"),
        ("format = 2\n[[puzzle]]", 1, "newer fewest"),
    ],
)
def test_bad_input_names_its_line_and_cause(text, line, cause):
    with pytest.raises(InputError) as caught:
        loads(text)
    assert caught.value.line == line
    assert cause in caught.value.cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "level.toml"
    path.write_bytes((HEAD + 'title = "동전"\nboard = "oo"').encode(encoding))
    assert load(path)[0].title == "동전"


def test_a_western_file_keeps_its_accents(tmp_path):
    path = tmp_path / "level.toml"
    path.write_bytes((HEAD + 'title = "Zürich – Besançon"\nboard = "oo"').encode("cp1252"))
    assert load(path)[0].title == "Zürich – Besançon"


@pytest.mark.parametrize(
    "data", ["oo".encode("utf-16-le"), b"oo \x81\xff\x90", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"]
)
def test_bytes_that_are_no_text_are_refused(tmp_path, data):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(InputError, match="save it as UTF-8"):
        load(tmp_path / "a")


def test_levels_that_follow_each_other_in_a_chapter_are_listed_together():
    names = ["얼음", "얼음", None, "[/b]", "얼음"]
    levels = [replace(load("coins/01")[0], chapter=name) for name in names]
    assert loads(write_levels(levels)) == levels
    runs = [(name, list(indexes)) for name, indexes in chapters_of(levels)]
    assert runs == [("얼음", [0, 1]), (None, [2]), ("[/b]", [3]), ("얼음", [4])]
