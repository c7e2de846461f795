import re

import pytest

from puzzles import load, loads
from puzzles.registry import all_kinds
from solvers import Solver
from solvers.analysis.difficulty import score_of
from tests.samples import endless_coins
from tests.tui.driver import editing, running
from tests.tui.test_screens import big_maze

KEYS = {
    "boxes": "@ right $ right o",
    "blocks": "A right A * enter right enter down B",
    "escape": "S right a right A right right X down down down down down *",
    "coins": "o right # down down @",
    "knight": "n right right # down x",
    "marbles": "r down b down right right right # up up O",
    "traps": "o right t right > d left space 4 enter left space right space 1 2",
}
# A word is a button, a pair a click, and two pairs a drag.
CLICKS = {
    "boxes": [(0, 4), "@ porter", (1, 0), "$ box", (1, 1), "o goal", (1, 3)],
    "blocks": [(0, 4), " A ", ((1, 0), (1, 1)), "* goal", (1, 0), ((1, 1), (4, 4))],
    "escape": [(0, 1), "S walker", (0, 0), "! flag", (2, 0), "X exit", (0, 3)],
    "coins": [((0, 0), (0, 7)), "o coin", (1, 3), (4, 4), ((4, 4), (2, 2)), " ▲ "],
    "knight": [(1, 2), "N knight", (0, 0), "X flag", (3, 3)],
    "marbles": [(0, 4), "R red", (0, 0), "B blue", (1, 0), "O hole", (7, 3)],
    "traps": [
        *((0, 0), (0, 1), (1, 1), "t trap", (0, 1), "> end", (1, 1), ((1, 1), (0, 2)), "d road"),
        *(((0, 0), (0, 1)), "+10", (0, 1), (0, 2), "Reverse"),
    ],
}


async def win_saved_level(home, par):
    [path] = (home / "levels").glob("*.toml")
    async with running(path) as app:
        for move in Solver(load(path)[0].puzzle).solve().moves:
            await app.play_by_keyboard(move)
        await app.until("Solved")
        assert (app.controller.game.spent, load(path)[0].par) == (par, par)


@pytest.mark.parametrize("kind", [kind.name for kind in all_kinds()])
async def test_build_save_and_win_by_keyboard(kind, home):
    async with editing(kind=kind) as app:
        await app.until("Not ready")
        await app.press(*KEYS[kind].split())
        await app.until("optimal route")
        par = int(re.search(r"Par (\d+)", app.text)[1])
        await app.press("ctrl+s")
        await app.until("Save as")
        await app.press("enter")
        await app.until("Saved")
    await win_saved_level(home, par)


@pytest.mark.parametrize("kind", [kind.name for kind in all_kinds()])
async def test_build_save_and_win_by_mouse(kind, home):
    async with running() as app:
        await app.click_text("Mine")
        await app.click_text(f"New {kind}", min)
        await app.until("Brush")
        for click in CLICKS[kind]:
            if isinstance(click, str):
                await app.click_text(click)
            elif isinstance(click[0], int):
                await app.click_board(click)
            else:
                await app.drag(*click)
        await app.until("optimal route")
        par = int(re.search(r"Par (\d+)", app.text)[1])
        await app.click_text("^s Save")
        await app.click_text("Save  enter")
        await app.until("Saved")
    await win_saved_level(home, par)


async def test_a_drag_a_carry_and_a_typed_word_are_one_step_each():
    async with editing(text="o...\n....\n...o") as app:
        document = app.controller.document
        stages = [document.level]
        await app.drag((1, 0), (1, 3))
        stages.append(document.level)
        await app.press("down", "enter", "left", "left", "enter")
        stages.append(document.level)
        await app.press("tab", *"ab", "enter")
        assert document.level.build().puzzle.board == ("o...", "####", ".o..")
        assert document.level.title == "ab"
        for stage in reversed(stages):
            await app.press("ctrl+z")
            assert document.level == stage


async def test_fields_set_the_size_and_leap_and_refuse_nonsense():
    async with editing("knight/01") as app:
        await app.press(*["tab"] * 4, *"6x9", "tab", *"1,3", "enter")
        puzzle = app.controller.document.level.draft.build()
        assert (puzzle.size, puzzle.leap) == ((6, 9), (1, 3))
        await app.press(*["tab"] * 4, *"0x1", "enter")
        await app.until(lambda: "A side runs from 1" in app.said and "6x9" in app.said)


async def test_the_overlays_show_the_route_and_each_change():
    async with editing("traps/01") as app:
        await app.press("s", "s")  # it is help, on a built-in level
        await app.until("Route: 2 3")
        await app.press("a")
        await app.until(lambda: "2 tried." in app.said)
        assert any(re.search("─✗─.*─✗─", line) for line in app.lines)


async def test_typing_goes_on_during_a_hopeless_search():
    async with editing(text=endless_coins()) as app:
        await app.until("Solving")
        await app.press("tab", *"abc")
        assert "abc" in app.lines[0]


async def test_a_playtest_returns_to_the_draft_and_its_history():
    async with editing(text="o..\n.o.") as app:
        editor = app.screen
        await app.press("right", "#", "e", "left")
        await app.until("Solved")
        await app.press("e", "ctrl+z")
        assert app.screen is editor
        assert editor.controller.document.level.build() == loads("o..\n.o.")[0]


async def test_a_large_maze_is_edited_through_its_table():
    async with editing(text=big_maze()) as app:
        await app.until("Room 1")
        await app.press("/", *"1 1000 7", "enter", "enter", *"2 1000 9", "enter")
        await app.until("Par 7")
        await app.press(*"1 1000", "enter", "3", "enter")
        await app.until("Par 3")
        await app.press("r", "/", *"500", "enter")
        await app.press("t")
        draft = app.controller.document.level.draft
        assert (draft.roads[-2], draft.switches) == ((1000, 1, 3), (500,))


async def test_a_share_code_is_shown_and_opens():
    async with running("knight/03") as app:
        await app.press("c")
        code = app.app.clipboard
        assert code in "".join(app.text.split())
        await app.press("escape")
        await app.paste(code)
        await app.until("Pasted")
        assert app.controller.level.puzzle == load("knight/03")[0].puzzle


async def test_tab_reaches_the_list_of_roads():
    async with editing("traps/01") as app:
        await app.press(*["tab"] * 5, "down", "8", "r", "up", "delete")
        assert app.controller.document.level.draft.roads == ((2, 3, 8),)


async def test_a_drag_from_off_the_board_paints_from_its_edge():
    async with editing(kind="knight") as app:
        await app.drag((2, -2), (2, 3))
        assert app.controller.document.level.draft.terrain[2] == "####...."


async def test_a_maze_too_large_for_the_map_is_pasted_over_a_board():
    async with editing("coins/01") as app:
        await app.paste(f"33, 1, 33, {[[room, room + 1, 1] for room in range(1, 33)]}, []")
        await app.until("Par 32")
        await app.press("ctrl+z")
        await app.until("Par 3")


async def test_roads_are_typed_into_the_table_one_after_another():
    async with editing("traps/02") as app:
        roads = app.controller.document.level.draft.roads
        await app.write("m/2 4 9\r3 2 7\r")
        assert app.controller.document.level.draft.roads == (*roads, (2, 4, 9), (3, 2, 7))


async def test_a_click_on_a_field_takes_the_keyboard_and_one_elsewhere_gives_it_back():
    async with editing(text="o..\n.o.") as app:
        await app.click_text("untitled")
        await app.press(*"o#")
        await app.click_text("Limit")
        await app.press("right", "#")
        level = app.controller.document.level
        assert (level.title, level.draft.values()["board"]) == ("o#", "o#.\n.o.")


async def test_a_narrow_key_bar_keeps_the_ways_back():
    async with editing("traps/08") as app:
        await app.until("esc Back")
        await app.press("m")
        assert all(words in app.lines[-1] for words in ("m Map", "esc Back", "? Help", "^p Menu"))


async def test_hardest_harder_and_simpler_are_each_one_step_to_undo():
    async with editing("marbles/06") as app:
        first = app.controller.tool.draft
        for key, said, sign in (("ctrl+u", "Made harder", 1), ("ctrl+d", "Made simpler", -1)):
            await app.press(key)
            await app.until(said)
            made = app.controller.tool.draft.build()
            assert sign * (score_of(made) - score_of(first.build())) > 0
            await app.press("ctrl+z")
            assert app.controller.tool.draft == first
    async with editing("blocks/12") as app:
        await app.press("ctrl+t")
        await app.until("Par 21")
        await app.press("ctrl+z")
        await app.until("Par 8")
