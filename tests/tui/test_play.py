import threading

import pytest

from puzzles import load, loads
from solvers import Solver
from tests.samples import WITH_LEVELS, endless_coins, level_text
from tests.tui.driver import running

every_kind = pytest.mark.parametrize("name", [f"{kind.name}/03" for kind in WITH_LEVELS])
MAZE = "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]"
CORRIDOR = "#######\n#oo....\n#######"


def best_moves(name):
    return Solver(load(name)[0].puzzle).solve().moves


@every_kind
@pytest.mark.parametrize("hand", ["play_by_keyboard", "play_by_mouse"])
async def test_win_by_hand(name, hand):
    async with running(name) as app:
        for move in best_moves(name):
            assert "Solved" not in app.text
            assert "Hint" in app.text
            await getattr(app, hand)(move)
        assert "Solved" in app.said
        assert "right on par" in app.said


@every_kind
async def test_win_by_replay_and_take_over(name):
    async with running(name) as app:
        await app.press("s", "s")
        await app.until("Replay")
        await app.press(*["plus"] * 4)
        await app.until("Solved")
        await app.press("enter")
        assert "Replay" not in app.text
        assert "right on par" in app.said


async def test_a_click_beside_a_piece_pushes_that_way():
    async with running(text=CORRIDOR) as app:
        await app.click_board((1, 5))
        assert app.controller.game.moves == ["R"]


async def test_undo_redo_restart_and_korean_keys():
    async with running(text=CORRIDOR) as app:
        await app.press("l", "right", "ㅣ", "ㅕ")
        assert "Moves 2" in app.said
        await app.press("y", "r")
        assert "Moves 0" in app.said
        await app.press("backspace")
        assert "Moves 3" in app.said


async def test_a_loss_says_why_and_can_be_undone():
    async with running(text="oo") as app:
        await app.press("up")
        assert "Lost: both coins fell" in app.said
        await app.click_text("Undo")
        await app.press("left")
        assert "Solved" in app.said


async def test_a_room_number_plays_once_it_is_unique():
    async with running(text="12, 2, 3, [[2, 1, 1], [2, 12, 1], [1, 3, 1]], []") as app:
        await app.press("1")
        assert not app.controller.game.moves
        await app.press("2")
        assert app.controller.game.moves == ["12"]
        await app.press("u", "1", "enter", "enter")
        assert app.controller.game.moves == ["1", "3"]


async def test_replay_controls_leave_the_game_as_it_was():
    async with running(text=MAZE) as app:
        await app.press("2", "s")
        await app.until("Replay")
        await app.press("home", "right")
        assert "Paused 2/4" in app.said
        await app.press("end", "left")
        assert "Paused 3/4" in app.said
        await app.click_text("to room 4")
        assert "Solved" in app.said
        await app.press("escape")
        assert app.controller.game.moves == ["2"]


async def test_replay_of_given_moves_marks_the_limit():
    text = level_text("coins", board=CORRIDOR.split(), limit=2)
    route = Solver(loads(text)[0].puzzle).solve().steps
    async with running(text=text, replays=True, route=route) as app:
        await app.until("Replay")
        await app.press("end")
        assert "3 right over limit" in app.said
        assert "Solved" in app.said


async def test_a_long_search_shows_progress_holds_no_key_and_stops():
    async with running(text=endless_coins()) as app:
        await app.until("Searching")
        await app.press("right", "i")
        assert app.controller.game.moves == ["R"]
        await app.until("Searching")
        await app.press("escape")
        assert "stopped" in app.said
        await app.until(lambda: not any("(work)" in each.name for each in threading.enumerate()))


async def test_keys_during_an_animation_all_count():
    async with running(text=MAZE) as app:
        await app.write("2324")
        assert app.controller.game.outcome == "won"


async def test_the_arrow_buttons_hold_still_under_a_long_notice():
    async with running("coins/41") as app:
        await app.until(" ▲  ")
        place = app.find(" ▲  ")
        await app.press("i")
        await app.until("Hint?")
        assert app.find(" ▲  ") == place
