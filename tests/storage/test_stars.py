"""What help costs, what a win shows, and the aids that are not help."""

from datetime import date, timedelta

import pytest

from puzzles import load
from tests.samples import level_text
from tests.tui.driver import running
from tests.tui.harness import Harness, drafting, playing
from tui.drawing.picture import Pointer
from tui.play.controller import PlayController
from tui.storage import progress
from tui.storage.user_data import UserData


@pytest.fixture
def next_day(monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(1)

    return lambda: monkeypatch.setattr(progress, "date", Tomorrow)


def card(play):
    return play.controller.display().card


@pytest.mark.parametrize(
    "command", ["hint", "solution", "analysis", "watch", "back_to_par", "toggle_dead_ends"]
)
def test_help_says_its_price_first_and_counts_until_tomorrow(command, next_day):
    play = playing("coins/01").each(command)
    assert ("costs the third star" in play.said, play.controller.saved_game.helped) == (True, False)
    play.each(command)
    for _ in range(2):  # the first win deletes the saved game
        won = playing("coins/01", moves="RRR")
        assert card(won) == (2, "Next star: par without help, from tomorrow on.")
    next_day()
    assert card(playing("coins/01", moves="RRR")).stars == 3


def test_yesterdays_help_stays_with_its_game_until_a_restart(next_day):
    playing("coins/01", moves="R").each("hint", "hint")
    next_day()
    play = playing("coins/01", moves="RR")
    assert card(play) == (2, "Next star: restart, and make par without help.")
    assert card(play.each("restart", *[("play", "R")] * 3)).stars == 3


def test_stars_that_are_earned_stay_and_then_help_is_free():
    play = playing("coins/01", moves="RRR").each("restart", "hint")
    assert play.said.startswith("Hint:")
    assert card(play.each(*[("play", "R")] * 3)).stars == 3


async def test_a_replay_and_the_editors_route_are_help():
    async with running("coins/01", replays=True) as app:
        await app.until("Replay")
    editor = drafting("coins/02").each("rotate", ("overlay", "route"))
    assert ("third star" in editor.said, playing("coins/02").controller.saved_game.helped) == (1, 0)
    editor.each(("overlay", "route"))
    playtest = drafting("coins/03").each("mirror", "playtest")
    request, data = playtest.requests.pop(), UserData(pytest.fail)
    Harness(lambda host: PlayController(host, data, request)).each("hint", "hint")
    assert all(playing(f"coins/0{number}").controller.saved_game.helped for number in "123")


def test_help_under_another_limit_counts_too():
    board = load("coins/02")[0].puzzle.board
    playing(text=level_text("coins", board=board, limit=50)).each("hint")
    assert playing("coins/02").controller.saved_game.helped


def test_a_dead_end_is_told_only_on_request_but_having_no_move_always():
    play = playing("marbles/09", moves="U")
    assert "Dead end" not in play.said
    assert "Dead end" in play.each("toggle_dead_ends", "toggle_dead_ends").said
    cornered = level_text("knight", board=["N###.", "##%##", "X####"])
    assert playing(text=cornered, moves=["1,2", "0,4"]).said == "Stuck: no move is left."


def test_the_card_says_what_would_earn_the_next_star():
    assert card(playing("coins/01", moves="RLRRR")) == (1, "Next star: match the par of 3.")


async def test_enter_goes_on_and_a_chapter_ends_with_its_stars():
    for name in ("coins/26", "coins/27", "coins/28", "coins/29"):
        playing(name, moves=playing(name).controller.coach.par.moves)
    async with running("coins/30") as app:
        await app.until(lambda: app.controller.coach.par)
        for move in app.controller.coach.par.moves:
            await app.play_by_keyboard(move)
        assert "All three stars" in app.text
        await app.press("enter")
        assert ("A perfect chapter!  ★ 15/15" in app.text, "Next: Ice" in app.text) == (True, True)
        await app.press("enter")
        assert "Coins 31/50  Ice" in app.lines[0]


async def test_home_opens_on_the_first_unsolved_level_of_the_path():
    playing("coins/01", moves="RRR")
    async with running() as app:
        assert any("First presses" in line and "★ 3/15" in line for line in app.lines)
        await app.press("enter")
        assert "Path 2/135" in app.lines[0]


def test_marks_a_trail_and_a_checkpoint_are_no_help():
    play = playing("coins/02").each("mark", ("arrow", -1, 0), "confirm", "confirm", "back")
    play.each(("mark_at", Pointer(cell=(0, 0))), ("mark_at", Pointer(cell=(9, 9))), "toggle_trail")
    play.each(("play", "U"), "set_checkpoint", "restart", ("play", "L"), "to_checkpoint")
    picture = play.controller.display().frame.picture
    assert picture.pins == {(1, 2): "✓", (0, 0): "?"}
    assert [leg.move for leg in picture.trail] == play.controller.game.moves == ["U"]
    assert not play.controller.saved_game.helped


async def test_an_arrow_takes_the_only_exit_that_way_and_a_room_can_be_marked():
    async with running("traps/26") as app:
        await app.press("right", "up")
        assert app.controller.game.moves == ["4", "1"]
        await app.press("x")
        await app.click_board(5)
        assert app.board.frame.picture.pins == {5: "?"}


async def test_a_review_labels_the_marble_that_moves():
    async with running(text=level_text("marbles", board=["B...R", ".....", "..O.."])) as app:
        await app.press("a")
        await app.until("Analysis:")
        (blue, _), (red, _) = app.point_of((0, 0)), app.point_of((0, 4))
        [label] = [line.index("►") for line in app.lines[:12] if "►" in line[:52]]
        assert blue < label < (blue + red) // 2
