import threading

import pytest

from puzzles import load, loads
from puzzles.registry import all_kinds
from solvers import Solution, Solver
from tests.samples import endless_coins, level_text
from tests.tui.driver import running

every_kind = pytest.mark.parametrize("name", [f"{kind.name}/03" for kind in all_kinds()])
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
async def test_win_by_hints(name):
    async with running(name) as app:
        await app.press("i")
        await app.until("par is still on")
        assert not app.screen.game.moves
        for played in range(1, len(best_moves(name)) + 1):
            await app.press("i")
            await app.until("Play it")
            await app.press("i")
            assert len(app.screen.game.moves) == played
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
        assert app.screen.game.moves == ["R"]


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


async def test_play_goes_on_over_the_limit_without_a_win():
    async with running(text=level_text("coins", board=CORRIDOR.split(), limit=2)) as app:
        await app.press("right", "right")
        assert "limit of 2 is spent" in app.said
        await app.press("right", "right", "right")
        assert "over the limit" in app.said
        assert "Solved" not in app.text


async def test_a_hint_counts_what_a_detour_cost():
    async with running(text=CORRIDOR) as app:
        await app.press("right", "left", "i")
        await app.until("par is gone by 2")


@pytest.mark.parametrize("key", ["i", "s"])
async def test_an_impossible_puzzle_says_so(key):
    async with running(text="NX") as app:
        await app.press(key)
        await app.until(lambda: "This puzzle is impossible" in app.said)


async def test_enter_repeats_a_jump_and_digits_run_clockwise():
    async with running(text="1\n20\n10 10\n0 0") as app:
        await app.press("down", "right", "enter", "enter", "1", "7")
        assert app.screen.game.moves == ["12,11", "14,12", "12,13", "11,11"]


async def test_a_room_number_plays_once_it_is_unique():
    async with running(text="12, 2, 3, [[2, 1, 1], [2, 12, 1], [1, 3, 1]], []") as app:
        await app.press("1")
        assert not app.screen.game.moves
        await app.press("2")
        assert app.screen.game.moves == ["12"]
        await app.press("u", "1", "enter", "right", "left", "up", "down", "enter")
        assert app.screen.game.moves == ["1", "3"]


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
        assert app.screen.game.moves == ["2"]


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
        assert app.screen.game.moves == ["R"]
        await app.until("Searching")
        await app.press("escape")
        assert "stopped" in app.said
        await app.until(lambda: not any("(work)" in each.name for each in threading.enumerate()))


async def test_keys_during_an_animation_all_count():
    async with running(text=MAZE) as app:
        for digit in "2324":
            app.screen.action_digit(digit)
        assert app.screen.board.animating
        assert app.screen.game.outcome == "won"


async def test_a_route_too_long_for_the_memory_is_a_notice(monkeypatch):
    def refuse(solution, budget):
        raise MemoryError

    monkeypatch.setattr(Solution, "trace", refuse)
    async with running(text=CORRIDOR) as app:
        await app.press("s")
        await app.until(lambda: "the memory ran out" in app.said)
