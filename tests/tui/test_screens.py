import shutil
from pathlib import Path
from random import Random

import pytest
from textual.widgets._toast import Toast

from puzzles import load, loads
from tests.samples import WITH_LEVELS, level_text
from tests.tui.driver import running
from tui.storage.settings import Settings

STORED = Path(__file__).parent.parent / "stored"


def big_maze():
    random = Random(0)
    roads = [[room, room + 1, 5] for room in range(1, 1000)]
    roads += [[1, random.randint(3, 999), 9] for _ in range(40)]
    return f"1000, 1, 1000, {roads}, []"


async def test_home_to_a_level_and_back_by_keyboard():
    async with running() as app:
        await app.press("right", "right", "down", "enter")
        assert "Knight 2/" in app.lines[0]
        await app.press("n", "n", "p")
        assert "Knight 3/" in app.lines[0]
        await app.press("g", "home", "enter")
        assert "Knight 1/" in app.lines[0]
        await app.press("escape")
        assert "► 01" in app.text


async def test_home_to_a_level_by_mouse():
    async with running() as app:
        await app.click_text("Traps")
        await app.click_text("02 ")
        assert "Traps 2/" in app.lines[0]


async def test_help_gives_the_rules_and_keys():
    async with running("traps/01", size=(100, 45)) as app:
        await app.press("question_mark")
        assert "Entering a trap springs it" in app.text
        assert "Redo" in app.text
        await app.press("escape")
        assert "Hint" in app.text


async def test_the_palette_runs_a_command():
    async with running("knight/01") as app:
        await app.press("ctrl+p")
        await app.press(*"next puz")
        await app.until("Next puzzle")
        await app.press("enter")
        await app.until("Knight 2/")


async def test_a_paste_opens_and_a_bad_one_keeps_the_game_and_the_text():
    async with running("coins/01") as app:
        await app.paste("e2 e4\na1 h8")
        await app.until("Pasted 1/2")
        await app.press("1")
        game = app.controller.game
        await app.paste("2 2\noo\n[/b]")
        await app.until("line 3")
        assert app.controller.game is game
        assert game.moves == ["4,5"]
        await app.press("o")
        await app.until("Recent" if Settings().recent else "Files")
        assert app.screen.query_one("PasteBox").selected_text == "[/b]"
        await app.press(*"..")
        await app.press("ctrl+s")
        await app.until("limit 10")


async def test_open_a_path_then_reload_then_find_it_in_recent(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "[b].txt"
    path.write_text("oo")
    async with running() as app:
        await app.press("o")
        await app.press(*"absent")
        await app.press("enter")
        assert "no such file" in app.text
        await app.click_text("[b].txt")
        await app.until("par 1")
        path.write_text("e2 e4")
        await app.press("f5")
        await app.until("par 2")
        path.write_text("e2 e4\ne2")
        await app.press("f5")
        assert "Not reloaded" in app.said
        assert "par 2" in app.text
    assert Settings().recent == [str(path)]


async def test_titles_and_notes_stay_text():
    text = level_text("coins", title='[/b] 동전 "x"\x1b', note="[@click=app.quit]a", board=["oo"])
    async with running(text=text) as app:
        assert '[/b] 동전 "x"' in app.lines[0]
        assert "[@click=app.quit]a" in app.text
        await app.press("g")
        assert '[/b] 동전 "x"' in app.text
        assert "\x1b" not in app.text


@pytest.mark.parametrize("kind", [kind.name for kind in WITH_LEVELS])
async def test_ascii_draws_nothing_else_on_any_screen(kind):
    async with running(f"{kind}/03", ascii_only=True) as app:
        for keys in (["i", "i"], ["s"], ["?"], ["escape", "escape", "g"], ["o"]):
            await app.press(*["question_mark" if key == "?" else key for key in keys])
            assert app.text.isascii(), app.text
        await app.press("escape", "ctrl+p")
        await app.until("Quit")
        assert app.text.isascii(), app.text


async def test_no_color_textures_the_walls(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running("coins/01") as app:
        assert "▒" in app.text


@pytest.mark.parametrize("name", ["coins/05", "knight/05", "traps/05"])
async def test_any_size_of_terminal_keeps_the_game(name):
    async with running(name) as app:
        await app.press(*"iiii")
        for size in ((140, 40), (40, 10), (3, 2), (200, 5), (80, 24)):
            await app.pilot.resize_terminal(*size)
            await app.press("plus", "minus", "m")
        assert len(app.controller.game.moves) == 1
        assert "Hint" in app.text


async def test_20_by_20_fits_whole():
    board = ["o" + "." * 19, *["." * 20] * 18, "." * 19 + "o"]
    async with running(text="\n".join(board)) as app:
        assert app.text.count("●") == 2
        assert app.text.count("·") == 398


async def test_a_large_board_follows_the_knight_and_points_to_the_flag():
    async with running(text="1\n300\n0 0\n299 298") as app:
        await app.press(*"34" * 15)
        await app.until("▼254 ►253")
        assert any(line.startswith(" 45 ") for line in app.lines)


async def test_a_large_maze_plays_in_the_near_view():
    async with running(text=big_maze()) as app:
        assert "Roads out" in app.text
        last = app.scene.exits[-1].move
        await app.press("up")
        assert f"►{last} " in app.text
        await app.press("enter")
        await app.click_board(int(last) + 1)
        assert app.controller.game.moves == [last, str(int(last) + 1)]


async def test_settings_format_1_opens_and_the_theme_is_kept(home):
    home.mkdir()
    shutil.copy(STORED / "settings-1.json", home / "settings.json")
    async with running() as app:
        assert not app.app.current_theme.dark
        await app.press("t")
    assert (Settings().theme, Settings().recent) == ("textual-dark", ["/puzzles/a.txt"])


@pytest.mark.parametrize("content", ['{"format": 2}', "{", "[]"])
def test_settings_that_cannot_be_read_are_left_alone(home, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    Settings().add_recent("a")
    assert (home / "settings.json").read_text() == content


async def test_a_paste_says_what_was_read_and_asks_between_two_readings():
    async with running() as app:
        await app.paste("Input\n1 2\noo\n1 2\noo\n1 3\no.o")
        await app.until("3 coin puzzles, limit 10")
        await app.paste("# . o o .\n# . # # .")
        await app.click_text("A wall")
        await app.until(lambda: "Hint" in app.text)
        assert app.controller.level.puzzle.board[0] == "#.oo."


async def test_a_pasted_pack_is_kept_under_mine_once(home):
    text = (
        level_text("coins", title="First", board=["oo"]) + '[[puzzle]]\nkind="coins"\nboard="o.o"'
    )
    async with running() as app:
        await app.paste(text)
        await app.paste(text)
    async with running() as app:
        await app.click_text("Mine")
        await app.click_text("pasted-1.toml 2")
        assert "2/2" in app.lines[0]
    assert [load(path) for path in home.glob("levels/*")] == [loads(text)]


async def test_a_guess_is_said_in_the_app_too():
    async with running() as app:
        await app.paste("9\n8 0 1 0")
        await app.until("Read as a knight on a 9x9 board")


@pytest.mark.parametrize("keys", ["", "g", "e", "ss", "ww", "21vv"])
async def test_every_key_names_a_command(keys):
    async with running("traps/02") as app:
        await app.press(*keys)
        await app.until(lambda: not keys or len(app.app.screen_stack) == 3)
        owners = [app.controller, *app.controller.parts]
        for name in {key.command for key in app.screen.keys_now()} - {""}:
            found = next((getattr(owner, name) for owner in owners if hasattr(owner, name)), None)
            assert "." in name or callable(found) or hasattr(app.screen, f"do_{name}"), name


async def test_the_open_button_takes_a_typed_path():
    async with running() as app:
        await app.press("o", *"coins/02")
        await app.click_text("Open  ^s")
        await app.until("Moves 0")
        assert app.controller.level.title == "Out of step"


async def test_a_toast_that_expires_as_it_is_mounted_does_not_freeze_the_app(monkeypatch):
    build, timeouts = Toast.__init__, []

    def build_too_late(toast, notification):
        notification.raised_at -= 60
        build(toast, notification)
        timeouts.append(toast._timeout)
        assert toast._timeout > 0  # or else its timer would spin for good

    monkeypatch.setattr(Toast, "__init__", build_too_late)
    async with running("coins/01") as app:
        await app.press("p")
        await app.until(lambda: timeouts and not app.screen.query(Toast))
        await app.press("right")
        await app.until("Moves 1")
