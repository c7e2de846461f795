import gc
import re
import shutil
import weakref
from datetime import date
from pathlib import Path
from random import Random
from threading import Event

import pytest
from textual.widgets._toast import Toast

from puzzles import load, loads
from puzzles.grids.tiles import STONE
from tests.samples import WALK, WITH_LEVELS, level_text
from tests.tui.driver import editing, running
from tests.tui.harness import playing
from tui.control.requests import PlayDaily
from tui.drawing.canvas import Canvas
from tui.drawing.grid.trails import draw_trail
from tui.drawing.look import Look
from tui.drawing.picture import Leg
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


async def test_closed_screens_are_freed():
    async with running("coins/01") as app:
        closed = []
        for _ in range(4):
            await app.press("e")
            await app.until("Save")
            closed.append(weakref.ref(app.screen))
            await app.press("escape")
            await app.until("Hint")
        gc.collect()
        assert [screen() for screen in closed[:-1]] == [None] * 3


async def test_a_board_that_fills_the_height_still_shows_its_bottom_edge():
    async with running("coins/24") as app:
        assert "▁" in app.lines[22]


async def test_only_a_levels_first_help_asks_and_the_hints_cell_is_framed():
    async with running("knight/25") as app:
        await app.press("i", "i")
        await app.until("7,2")
        assert app.board.frame.picture.beacon == (7, 2)
        assert "┏" in app.text
        await app.press("a")
        assert "again" not in app.said


def test_a_cell_that_never_burns_stays_paved_once_it_is_empty():
    game = playing(text='[[puzzle]]\nkind = "escape"\nboard = "Sa.X#*"', moves="RR").controller.game
    scene = game.puzzle.scene(game.state)
    assert [scene.ground_at(0, at) == STONE for at in range(4)] == [False, True, False, True]


@pytest.mark.parametrize("head", ["2206번", "벽 부수고 이동하기", "acmicpc.net/problem/2206"])
async def test_a_page_that_names_its_problem_is_not_asked_about_and_shows_its_answer(head):
    async with running() as app:
        await app.paste(f"{head}\n\n2 3\n010\n110\n\nLike 2178 and 14442")
        await app.until("par 3")
        assert "Problem 2206 answers 4" in app.said


async def test_keys_typed_while_a_puzzle_is_made_reach_it(monkeypatch):
    typed = Event()
    [level] = loads('[[puzzle]]\nkind = "escape"\nboard = "S...X"')
    monkeypatch.setattr("tui.generator.ahead.daily_level", lambda *_: typed.wait(20) and level)
    async with running(first=PlayDaily(date(2026, 1, 5))) as app:
        await app.until("Making it")
        await app.press("enter", "right", "l")
        typed.set()
        await app.until("Moves 2")


async def test_a_doubled_enter_in_a_preview_plays_no_move():
    async with running() as app:
        await app.paste("from,to\n1,2\n2,3\n")
        await app.until("Par 2.")
        await app.write("\r\r")
        await app.until("Hint")
        assert not app.controller.game.moves


async def test_a_pasted_rules_file_is_not_offered_for_mending():
    async with running() as app:
        await app.paste(WALK)
        assert [
            "rules file" in each.message and "mend" not in each.message
            for each in app.app._notifications
        ] == [True]


async def test_open_takes_a_path_that_was_typed_after_the_text():
    async with running() as app:
        await app.paste("nonsense")
        await app.press("o")
        await app.until("does not start")
        app.screen.query_one("PathBox").focus()
        await app.press(*"coins/02", "ctrl+s")
        await app.until("Out of step")


async def test_a_large_table_of_costs_scrolls():
    async with running("knight/25") as app:
        await app.press("w", "w", "2", "end")
        await app.until("shift+arrows")
        await app.until(lambda: app.controller.pace is None)
        before = app.text
        await app.press("shift+down", "shift+down", "shift+down")
        assert app.text != before


async def test_the_editors_bar_at_80_columns_has_analyse_and_table():
    async with editing("traps/05") as app:
        assert all(word in app.lines[23] for word in ("Table", "Analyse", "Menu"))


def test_a_cell_that_is_landed_on_twice_shows_both_numbers():
    [level] = load("knight/01")
    there = level.puzzle.steps(level.puzzle.start)[0]
    scene = level.puzzle.scene(level.puzzle.start)
    canvas = Canvas(40, 20, Look().paper)
    draw_trail(canvas, Look(), [Leg(scene, there.move, n, False) for n in (3, 17)], 2)
    assert re.findall("[0-9]+", "\n".join(canvas.text())) == ["3", "17"]
