"""Keys and clicks that arrive in one write."""

import os
import re
import shlex
from pathlib import Path

import pytest

from puzzles import load
from tests.tui.driver import click, editing, mouse, running
from tests.tui.terminal import Terminal, needs_posix
from tui.storage.drafts import KeptDrafts
from tui.terminal.clipboard import _copy as real_copy
from tui.terminal.unmarked_paste import is_pasted

SAVE, MENU, ENTER = "\x13", "\x10", "\r"


async def test_a_doubled_enter_answers_the_save_dialog_once(home):
    async with editing("coins/05") as app:
        await app.write(f"#{SAVE}{ENTER}{ENTER}")
        assert ("Brush" in app.text, app.controller.document.is_unsaved) == (True, False)
    assert len(list(home.glob("levels/*.toml"))) == 1


def test_a_name_typed_ahead_reaches_the_dialog_in_a_real_terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Terminal("edit", "coins/05") as terminal:
        terminal.until("Brush")
        terminal.send(f"{SAVE}quiz{ENTER}")
        terminal.until("Saved")
    assert load(tmp_path / "quiz.toml")[0].puzzle == load("coins/05")[0].puzzle


@pytest.mark.parametrize(
    ("source", "keys", "shown"),
    [
        ("coins/01", f"?{ENTER}{ENTER}", "Moves 0"),
        ("coins/01", f"{MENU}next puz{ENTER}{ENTER}", "Coins 2/50"),
        ("coins/01", "ll?\rl", "Solved"),
        (None, f"n{ENTER}{ENTER}", "Hint"),
        (None, f"{ENTER}l", "Moves 1"),
        (None, f"ocoins/02{ENTER}n", "Coins 3/50"),
    ],
)
async def test_keys_typed_ahead_reach_the_screen_that_the_earlier_ones_opened(source, keys, shown):
    async with running(source) as app:
        await app.write(keys)
        await app.until(shown)
        assert len(app.app.screen_stack) == 2


@pytest.mark.parametrize(
    ("keys", "text", "shown"),
    [
        ("", "03 ", "Moves 0"),
        ("", "New puzzle", "Difficulty"),
        ("n", "Make it", "Hint"),
        (f"{ENTER}?", "Close", "Moves 0"),
        (f"{ENTER}c", "Close", "Moves 0"),
        (f"{ENTER}{MENU}next", "Next puzzle", "Path 2/135"),
    ],
)
async def test_a_double_click_counts_once_where_it_changes_the_screen(keys, text, shown):
    async with running() as app:
        await app.write(keys)
        await app.until(text)
        await app.write(click(*app.find(text)) * 2)
        await app.until(shown)


async def test_a_double_click_on_one_screen_counts_twice():
    async with running("coins/01") as app:
        await app.write(click(*app.find(" ►  ")) * 2)
        assert "Moves 2" in app.said


@pytest.mark.parametrize(
    "text", ["1 2\noo", "e2 e4", "3 3\n#o#\n#?#\n###", "Here is a quick puzzle", "#o#\n#o#\n#.#"]
)
def test_what_is_taken_for_a_paste(text):
    assert is_pasted(text, in_box=False)


@pytest.mark.parametrize("text", ["oo", "l" * 99, "34" * 15, "2\n3\n2\n4\n", "m/2 4 9\n3 2 7\n"])
def test_what_is_taken_for_typing(text):
    assert not is_pasted(text, in_box=False)


async def test_a_paste_without_marks_opens_and_runs_no_command():
    async with running("coins/01") as app:
        await app.write("lquit, I said; erase it\r")
        await app.until("Not opened")
        assert "Moves 0" in app.said
        await app.write("Input\r1 4\r#oo.\r")
        await app.until("limit 10")


async def test_a_short_paste_cannot_pick_the_answer_that_discards_a_draft():
    async with editing("coins/01") as app:
        await app.press("#")
    async with running("coins/01") as app:
        await app.write(f"e\t\t{ENTER}")
        assert "unsaved draft" in app.text
    assert len(KeptDrafts().all()) == 1


async def test_ctrl_c_copies_a_selection_to_the_system_too_and_otherwise_quits(system_clipboard):
    async with running("coins/01") as app:
        await app.press("c")
        x, y = app.find("fewest:")
        await app.write(mouse(x - 3, y, 0) + mouse(x + 2, y, 32) + mouse(x + 2, y, 0, "m"))
        await app.press("ctrl+c")
        await app.until(lambda: len(system_clipboard) == 2)
        assert {text[:5] for text in system_clipboard} == {"fewes"}
        assert (len(app.app.clipboard) < 8, app.app.return_code) == (True, None)
        await app.press("escape", "ctrl+c")
        assert app.app.return_code == 0


DROPS = [str, '"{}" '.format, Path.as_uri]
POSIX_DROPS = [
    lambda path: shlex.quote(str(path)),
    lambda path: re.sub("[ '(]", r"\\\g<0>", str(path)),
]


@pytest.mark.parametrize("spelt", DROPS + (POSIX_DROPS if os.name == "posix" else []))
async def test_a_dropped_file_opens_and_joins_a_pack(spelt, tmp_path):
    (path := tmp_path / "Kim's 퍼즐 (1).txt").write_text("e2 e4")
    async with running() as app:
        await app.paste(spelt(path))
        await app.until("par 2")
        await app.press("e")
        await app.paste(spelt(path))
        assert "2/2" in app.lines[0]


async def test_paging_a_menu_that_has_no_room():
    async with running("coins/01", size=(3, 2)) as app:
        await app.press("ctrl+p")
        await app.until(lambda: app.screen.query_one("OptionList").highlighted is not None)
        await app.press("pagedown", "pageup", "escape")
        assert app.controller.level.title == "Part ways"


async def test_the_keypad_zooms_in_kittys_protocol():
    async with running("coins/01") as app:
        before = app.text
        await app.write("\x1b[57412u")
        assert app.text != before
        await app.write("\x1b[57413u")
        assert app.text == before


async def test_an_empty_no_color_changes_nothing(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    async with running("coins/01") as app:
        assert not app.app.no_color


@needs_posix
def test_a_failing_clipboard_tool_prints_nothing(tmp_path, monkeypatch, capfd):
    tool = tmp_path / "xclip"
    tool.write_text(f"#!/bin/sh\ncat > {tmp_path}/copied\necho no display >&2\nexit 1\n")
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("DISPLAY", ":99")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    real_copy("끝")
    assert ((tmp_path / "copied").read_text("utf-8"), capfd.readouterr().err) == ("끝", "")
