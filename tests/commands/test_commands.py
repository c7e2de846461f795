import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from rich.cells import cell_len

from puzzles.readers.sources import open_source
from solvers import Budget
from solvers.oracle import Oracle
from tests.samples import endless_coins, level_text
from tests.tui.terminal import FEWEST
from tui import __version__
from tui.cli.parser import COMMANDS

MAZE = "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]"


def test_solve_json(fewest):
    result = fewest("solve", "-", "--json", text=MAZE)
    assert result.status == 0
    assert json.loads(result.out) == {
        "kind": "traps",
        "title": None,
        "status": "solved",
        "cost": 4,
        "limit": None,
        "moves": ["2", "3", "2", "4"],
    }


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("e2 e4\nb2 c4", [], "To get from e2 to e4 takes 2 knight moves.\n"
         "To get from b2 to c4 takes 1 knight moves.\n"),
        ("2\n8\n0 3\n0 0\n4\n0 0\n0 3", [], "3\n5\n"),
        ("2\n8\n0 3\n0 0\n4\n0 0\n0 3", ["--case", "2"], "5\n"),
        ("#" * 12 + "\n#oo.........\n" + "#" * 12, [], "10\n"),
        ("#" * 13 + "\n#oo..........\n" + "#" * 13, [], "-1\n"),
        ("#" * 13 + "\n#oo..........\n" + "#" * 13, ["--limit", "none"], "11\n"),
        ("2, 1, 2, [], []", ["--kind", "81304"], "-1\n"),
    ],
)  # fmt: skip
def test_judge_output(fewest, text, flags, expected):
    assert fewest("solve", "-", "--judge", *flags, text=text)[:2] == (0, expected)


def test_solve_in_words(fewest):
    assert "0 N . .\n1 . . X\n\nPar 1\nRoute: 1,2" in fewest("solve", "-", text="N..\n..X").out
    assert "needs 4, the limit is 3" in fewest("solve", "-", "--limit", "3", text=MAZE).out
    assert "impossible" in fewest("solve", "-", text="NX").out


def test_a_wide_board_is_left_out_and_a_long_route_shortened(fewest):
    text = level_text("knight", size=[3, 900], start=[0, 0], target=[0, 896])
    out = fewest("solve", "-", text=text).out
    assert "248 more" in out
    assert ". . ." not in out
    assert len(json.loads(fewest("solve", "-", "--json", text=text).out)["moves"]) == 448


def test_hint(fewest):
    assert json.loads(fewest("hint", "-", "--after", "2", "--json", text=MAZE).out) == {
        "status": "solved",
        "spent": 1,
        "remaining": 3,
        "options": [{"move": "3", "to_win": 3}, {"move": "1", "to_win": None}],
    }
    assert re.search(r"2 +2  best", fewest("hint", "-", "--after", "2", "3", text=MAZE).out)


@pytest.mark.parametrize(
    ("moves", "flags", "status", "outcome", "cost", "mistake"),
    [
        ("2 3 2 4", [], 0, "won", 4, None),
        ("2 3", [], 1, "playing", 2, None),
        ("2 1", [], 1, "lost", 2, 2),
        ("2 4", [], 1, "illegal", 1, 2),
        ("2 3 2 4 2", [], 1, "illegal", 4, 5),
        ("2 3 2 4", ["--limit", "3"], 1, "lost", 4, None),
    ],
)
def test_check(fewest, moves, flags, status, outcome, cost, mistake):
    result = fewest("check", "-", *moves.split(), "--json", *flags, text=MAZE)
    expected = {"outcome": outcome, "cost": cost, "par": 4, "first_mistake": mistake}
    assert (result.status, json.loads(result.out)) == (status, expected)


def test_moves_from_a_file(fewest, tmp_path):
    (tmp_path / "moves").write_text("rl\nRR")
    result = fewest("check", "-", f"@{tmp_path / 'moves'}", text="#oo.")
    assert result.status == 0
    assert "first mistake is move 2 (L); R keeps par" in result.out


@pytest.mark.parametrize("command", [["solve"], ["hint"], ["solve", "--judge", "--limit", "none"]])
def test_giving_up_exits_3(fewest, command):
    status, _, told = fewest(*command, "-", "--seconds", "0.01", text=endless_coins())
    assert status == 3
    assert "time ran out after 0.01 s; raise --seconds" in told


def test_a_hint_says_why_a_move_is_not_known(fewest):
    _, printed, told = fewest("hint", "-", "--seconds", "0.01", text=endless_coins())
    assert "?  not known" in printed
    assert "raise --seconds" in told


@pytest.mark.parametrize("command", ["solve", "hint"])
def test_more_time_is_not_advised_when_memory_ran_out(fewest, command, monkeypatch):
    monkeypatch.setitem(Budget.__init__.__kwdefaults__, "states", 100)
    status, _, told = fewest(command, "-", text=endless_coins())
    assert status == 3
    assert "limit on memory" in told
    assert "--seconds" not in told


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        (["solve", "-"], "2 2\noo\n.", "standard input, line 3"),
        (["solve", "absent.txt"], "", "no such file"),
        (["solve", "coins/99"], "", "no such level"),
        (["solve", "-", "--case", "2"], "oo", "no case 2"),
        (["solve", "-", "--limit", "-1"], "oo", "--limit"),
        (["solve", "-", "--kind", "chess"], "oo", "no kind 'chess'"),
        (["check", "-", "Q"], "oo", "not a move"),
        (["check", "-", "U"], "oo\n\noo", "--case"),
        (["hint", "-", "--after", "4"], MAZE, "move 1 (4) is illegal"),
        (["slove"], "", "did you mean 'solve'"),
        (["play", "coins/01"], "", "needs a terminal"),
    ],
)
def test_bad_usage_is_one_line_and_status_2(fewest, arguments, text, message):
    status, out, err = fewest(*arguments, text=text)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_help_and_version(fewest):
    assert fewest("--version").out == f"fewest {__version__}\n"
    overview = fewest("--help").out
    for command in COMMANDS:
        assert command.summary in overview
        assert "examples:" in fewest(command.name, "--help").out


def test_titles_cannot_drive_the_terminal(fewest):
    out = fewest("solve", "-", text=level_text("coins", title="\x1b[31m[/b]", board=["oo"])).out
    assert "\x1b" not in out
    assert "[/b]" in out


@pytest.mark.parametrize("command", ["solve traps/02", "hint knight/01", "check coins/01 U"])
def test_answers_load_no_interface_and_leave_no_data(command, home):
    script = (
        f"import sys; from tui.cli import main; main({command.split()});"
        "sys.exit(bool({'textual', 'rich', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
    assert not home.exists()


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("solve boxes/01", "boxes"),
        ("hint traps/02", "traps"),
        ("solve - --judge", "coins knight marbles traps"),
    ],
)
def test_a_kind_is_imported_only_when_it_is_needed(command, wanted):
    script = (
        f"import sys; from tui.cli import main; main({command.split()});"
        "print(*sorted({m.split('.')[2] for m in sys.modules if m.startswith('puzzles.kinds.')}))"
    )
    board = "3 3\n#.#\no.o\n###\n"
    done = subprocess.run(
        [sys.executable, "-c", script], input=board, capture_output=True, text=True
    )
    assert done.stdout.splitlines()[-1] == wanted


def test_the_interface_and_the_generic_solver_name_no_kind():
    root = Path(__file__).parents[2]
    names = re.compile(r"""(?i)\b(?:coins|knight|traps|marbles|escape)\b|["']b(?:oxe|lock)s["']""")
    files = [*(root / "tui").rglob("*.py"), *(root / "solvers").glob("*.py")]
    # The Esc key, HTML's function, and the flag that marks a graph's rooms.
    namesakes = re.compile(
        r"THEN 'coins' .* END|"
        r'Key\("escape|key != "escape|"escape": "esc"|html\.escape|'
        r'(?i:"-*traps"|, traps =|\btraps=traps|first\.traps|the traps,)'
    )
    texts = {path: namesakes.sub("", path.read_text("utf-8")) for path in files}
    assert [path.name for path in files if names.search(texts[path])] == []


def test_input_past_the_judges_bounds_is_solved_with_one_note(fewest):
    status, out, err = fewest("solve", "-", "--judge", text="3 8 0 0 1 2 301 0 0 1 2 3 0 0 1 2")
    assert (status, out, err.count("\n")) == (0, "1\n1\n1\n", 1)
    assert "case 2 (and 1 more) is outside the judge's bounds: the side is 301" in err


def test_the_comments_flag_settles_a_leading_hash(fewest):
    results = [
        fewest("solve", "-", "--judge", *flag, text="# ###\n# oo.\n# ###")
        for flag in ([], ["--comments", "yes"], ["--comments", "no"])
    ]
    assert [result.status for result in results] == [2, 0, 0]
    assert [result.out for result in results] == ["", "1\n", "2\n"]


needs_a_full_device = pytest.mark.skipif(
    not os.path.exists("/dev/full") or os.name != "posix", reason="no /dev/full"
)


@needs_a_full_device
@pytest.mark.parametrize("command", ["solve coins/01", "solve knight --steps", "levels"])
@pytest.mark.parametrize(("redirect", "cause"), [("> /dev/full", "No space"), (">&-", "closed")])
def test_output_that_cannot_be_written_is_one_message(command, redirect, cause):
    done = subprocess.run(f"'{FEWEST}' {command} {redirect}", shell=True, capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert cause in done.stderr.decode()


@needs_a_full_device
@pytest.mark.parametrize("redirect", ["2> /dev/full", "2>&-"])
def test_a_note_that_cannot_be_written_leaves_the_answer_alone(redirect):
    command = f"echo 1 301 0 0 1 2 | '{FEWEST}' solve - --judge {redirect}"
    done = subprocess.run(command, shell=True, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"1\n")


@pytest.mark.parametrize("command", ["solve coins/01", "check coins/01 R L"])
def test_running_out_of_memory_on_a_route_is_giving_up(fewest, monkeypatch, command):
    def refuse(oracle, state):
        raise MemoryError

    monkeypatch.setattr(Oracle, "route", refuse)
    assert fewest(*command.split()) == (3, "", "fewest: gave up, as the memory ran out\n")


def test_levels_lines_up_korean_titles(fewest, monkeypatch):
    first, *rest = (pack := open_source("coins")).levels
    levels = [replace(first, title="동전 두 개"), *rest]
    monkeypatch.setattr(
        "tui.cli.commands.levels.built_in_pack", lambda name: pack._replace(levels=levels)
    )
    lines = fewest("levels").out.splitlines()[1:3]
    assert [cell_len(line.partition(" par ")[0]) for line in lines] == [30, 30]
