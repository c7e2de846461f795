import errno
import os
import shutil
from pathlib import Path

import pytest

from puzzles import InputError, load, loads
from puzzles.levels import pack_path
from puzzles.readers.sources import open_source
from tests.tui.driver import editing, running
from tests.tui.harness import drafting
from tests.tui.terminal import Terminal
from tui.editor.document import Document
from tui.editor.fields import with_field
from tui.storage.drafts import KeptDrafts
from tui.storage.files import write_atomically

STORED = Path(__file__).parent.parent / "stored"
PACK = """\
# My pack
format = 1

# The first
[[puzzle]]
kind   = 'coins'  # spaced out
title = "One"
board = '''
#o.
#.o
'''

# The second
[[puzzle]]
kind = "traps"
title = "Two"
rooms = 2
start = 1
end = 2
roads = [
  [1, 2, 5],  # the only road
]
"""


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_text(PACK)
    return path


async def save_as(app, path):
    await app.until("Type a path")
    app.screen.query_one("Input").value = str(path)
    await app.press("enter")


async def test_saving_one_puzzle_changes_only_its_own_line(pack):
    title = '[/b] 동전 "x"'
    async with editing(pack) as app:
        await app.press("tab", *title, "ctrl+s")
        await app.until("Saved")
        assert title in app.lines[0]
    assert pack.read_text("utf-8") == PACK.replace('"One"', '"[/b] 동전 \\"x\\""')
    async with running() as app:
        await app.click_text("Mine")
        await app.until(title)


async def test_save_as_adds_to_a_pack_and_undo_leaves_the_others(pack):
    async with editing("knight/01") as app:
        await app.press("up", "#", "ctrl+s")
        await save_as(app, pack)
        await app.click_text("Add to it")
        await app.until("Saved")
        await app.press("ctrl+z", "ctrl+s")
        await app.until("Saved")
    assert pack.read_text().startswith(PACK)
    assert load(pack)[2].puzzle == load("knight/01")[0].puzzle


async def test_a_failed_save_says_why_and_keeps_the_file_and_the_draft(pack, monkeypatch):
    replace = os.replace

    def full_disk(source, target):
        if Path(target) == pack:
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", full_disk)
    async with editing(pack) as app:
        await app.press("right", "#", "ctrl+s")
        await app.until(lambda: "No space left" in app.said)
    assert pack.read_text() == PACK
    assert len(KeptDrafts().all()) == 1
    assert not list(pack.parent.glob("*.tmp"))


async def test_leaving_the_editor_returns_to_the_game_as_saved(pack):
    async with running(pack) as app:
        await app.press("e", "right", "#", "ctrl+s")
        await app.until("Saved")
        await app.press("escape")
        assert app.controller.level.puzzle.board == ("#o#", "#.o")
    assert not KeptDrafts().all()


def test_an_invalid_draft_survives_a_kill(home):
    with Terminal("edit", "--kind", "coins") as terminal:
        terminal.until("Not ready")
        terminal.send("o")
        terminal.until(lambda: list(home.glob("drafts/*.json")))
    with Terminal() as terminal:
        terminal.until("Resume draft")
        terminal.send("r")
        terminal.until("second")


async def test_format_1_drafts_open_and_others_are_left_alone(home):
    (home / "drafts").mkdir(parents=True)
    shutil.copy(STORED / "draft-1.json", home / "drafts" / "a.json")
    unreadable = {"b": '{"format": 2}', "c": "{", "d": '{"format": 1, "levels": [3]}'}
    for name, content in unreadable.items():
        (home / "drafts" / f"{name}.json").write_text(content)
    async with editing() as app:
        await app.click_text("Resume it")
        await app.until("Brush")
        levels = app.controller.document.pack.levels
        assert [level.build() for level in levels[1:]] == load(STORED / "level-1.toml")
        assert "second coin" in app.said
    assert all((home / "drafts" / f"{n}.json").read_text() == c for n, c in unreadable.items())


def test_convert(fewest):
    code = fewest("convert", "-", "--to", "code", text="2 2\no.\n.o").out.strip()
    assert fewest("convert", code, "--to", "judge") == (0, "2 2\no.\n.o\n", "")
    assert "limit = 10" in fewest("convert", code, "--to", "level").out
    status, out, err = fewest("convert", "-", "--to", "judge", text="o@")
    assert (status, out, "it has a keeper" in err) == (2, "", True)
    assert "damaged" in fewest("solve", code[:-1]).err


def test_a_file_held_open_for_a_moment_is_still_replaced(pack, monkeypatch):
    replace, refusals = os.replace, [PermissionError(errno.EACCES, "in use")] * 2

    def in_use(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", in_use)
    write_atomically(pack, b"new")
    assert (pack.read_text(), list(pack.parent.glob("*.tmp"))) == ("new", [])


@pytest.mark.parametrize(
    "name", ["x" * 5000, "a\0b", *(["a<b>?.txt"] if os.name == "nt" else [])], ids=len
)
def test_a_name_that_no_file_can_have_is_refused(fewest, name):
    status, _, err = fewest("solve", f"./{name}")
    assert (status, "not a file's name" in err or "no such file" in err) == (2, True)


def test_a_folder_is_called_a_folder(fewest, tmp_path):
    assert "it is a folder, not a file" in fewest("solve", tmp_path).err


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.EFBIG, "File too large")

    monkeypatch.setattr(os, "fsync", refuse)


@pytest.mark.usefixtures("full_disk")
async def test_without_a_backup_the_editor_says_so_and_offers_the_draft_before_quitting(pack):
    async with editing(pack) as app:
        await app.press("right", "#", "ctrl+s")
        assert ("no backup" in app.said, "is kept" in app.said) == (True, False)
        edited = [level.build().puzzle for level in app.controller.document.pack.levels]
        await app.press("escape")
        for button in ("Copy the text", "Copy the code"):
            await app.press("q")
            await app.click_text(button)
            assert [level.puzzle for level in loads(app.app.clipboard)] == edited
            await app.press("escape")
        assert app.app.return_code is None


def test_a_draft_without_a_backup_is_printed_on_the_way_out(home):
    home.write_text("a file in its place")
    with Terminal("edit", "--kind", "coins") as terminal:
        terminal.until("Not ready")
        terminal.send("oq")
        terminal.until("Copy the text")
        terminal.send("\x03")
        terminal.until("o.......")
        assert terminal.exit_status() == 0


@pytest.mark.parametrize("is_solved", [True, False])
@pytest.mark.parametrize("edit", ["paint", "field"])
def test_an_edit_never_saves_the_old_par(pack, edit, is_solved):
    pack.write_text('[[puzzle]]\nkind = "coins"\npar = 3\nboard = "#oo.."')
    document = Document.open(open_source(str(pack)), 0)
    document.pars[document.level.draft] = 3
    if edit == "paint":
        document.redraft(document.level.draft.moved((0, 2), (0, 3)))
    else:
        document.change(with_field(document.level, "size", "1x4"))
    if is_solved:
        document.pars[document.level.draft] = 2
    document.save(document.file)
    assert load(pack)[0].par == (2 if is_solved else None)


def test_a_file_is_never_replaced_by_one_that_would_not_open(pack, monkeypatch):
    document = Document.open(open_source(str(pack)), 0)
    monkeypatch.setattr("tui.editor.document.rewrite_table", lambda *_: "[[puzzle]]\nkind = ")
    with pytest.raises(InputError):
        document.save(document.file)
    assert pack.read_text() == PACK


def test_packs_are_rearranged_with_their_comments(pack):
    edit = drafting(pack).each("duplicate", ("turn", 1), ("cycle_road", -1), ("typed", "9"))
    edit.each(("reorder", -1), ("reorder", -1), ("turn", -1), "remove", "save")
    text = pack.read_text()
    assert [level.title for level in load(pack)] == ["Two", "One"]
    assert load(pack)[0].puzzle.roads == ((1, 2, 9),)
    assert text.index("# the only road") < text.index("Two") < text.index("# The first")


def test_a_file_changed_on_disk_is_replaced_only_on_request(pack):
    edit = drafting(pack)
    pack.write_text(PACK + "# later\n")
    edit.each(("step", 0, 1), ("typed", "#"), "save")
    assert ("changed on disk" in edit.requests[-1].text, "# later" in pack.read_text()) == (1, 1)
    assert edit.answer("Replace it").said == "Saved pack.toml"
    assert load(pack)[0].puzzle.board == ("#o#", "#.o")


def test_a_judges_file_and_built_in_levels_need_asking(tmp_path):
    (path := tmp_path / "input.txt").write_text("1 3\no.o\n")
    edit = drafting(path).each(("step", 0, 1), ("typed", "#"), "save")
    edit.perform(edit.requests.pop().then, str(path))
    assert "is not a level file" in edit.requests[-1].text
    assert edit.answer("Cancel").requests.pop().suggestion == str(path)
    assert path.read_text() == "1 3\no.o\n"
    assert "built-in" in drafting(pack_path("coins")).each("save").requests.pop().text
