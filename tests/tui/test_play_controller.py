"""Playing, replaying, reviewing and watching, without a screen."""

from threading import Event
from time import sleep

import pytest

from puzzles import load
from solvers import Solution, Solver
from tests.samples import WITH_LEVELS, level_text
from tests.tui.harness import playing
from tui.control.requests import Back, ShowReplay
from tui.drawing.picture import Pointer
from tui.replay.controller import ReplayController
from tui.review.controller import ReviewController
from tui.storage.settings import Settings
from tui.watch.controller import WatchController

MAZE = "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]"
CORRIDOR = "#######\n#oo....\n#######"


@pytest.mark.parametrize("name", [f"{kind.name}/03" for kind in WITH_LEVELS])
def test_win_by_hints(name):
    play = playing(name).each("hint", "hint")
    game = play.controller.game
    assert ("par is still on" in play.said, game.moves) == (True, [])
    while not game.finished:
        played = len(game.moves)
        assert (play.each("hint").said[:8], len(game.moves)) == ("Hint: go", played)
        assert len(play.each("hint").controller.game.moves) == played + 1
    assert ("right on par" in play.said, game.spent) == (True, load(name)[0].par)


def test_spare_time_goes_to_later_hints_only_once_one_was_asked_for(monkeypatch):
    begun, ended = Event(), Event()

    def endless(solver, budget):
        begun.set()
        while not budget.cancelled():
            sleep(0.001)
        ended.set()

    monkeypatch.setattr(Solver, "prepare", endless)
    harness = playing(text="3 4\n####\n#oo.\n####")
    assert not begun.is_set()
    harness.each("hint")
    assert begun.wait(10)
    assert not harness.controller.background.busy
    harness.controller.stop()
    assert ended.wait(10)


def test_a_hint_counts_what_a_detour_cost():
    assert (
        "the best from here is 2 over par" in playing(text=CORRIDOR, moves="RL").each("hint").said
    )


def test_a_hinted_move_stays_selected_when_the_mouse_leaves():
    play = playing(text=CORRIDOR).each("hint", "hint", ("point", Pointer()))
    assert play.controller.display().frame.picture.selected == "R"


@pytest.mark.parametrize("command", ["hint", "solution", "back_to_par"])
def test_an_impossible_puzzle_says_so(command):
    assert "This puzzle is impossible" in playing(text="NX").each(command).said


def test_play_goes_on_over_the_limit_without_a_win():
    play = playing(text=level_text("coins", board=CORRIDOR.split(), limit=2), moves="RR")
    assert "limit of 2 is spent" in play.said
    assert play.each(*[("play", "R")] * 3).said.startswith("Lost: the goal took 5 moves, over")


def test_enter_repeats_a_jump_and_digits_run_clockwise():
    play = playing(text="1\n20\n10 10\n0 0").each(("arrow", 1, 0), ("arrow", 0, 1))
    play.each("confirm", "confirm", ("digit", "1"), ("digit", "7"))
    assert play.controller.game.moves == ["12,11", "14,12", "12,13", "11,11"]


def test_a_dead_end_is_noticed_and_there_is_a_way_back():
    play = playing(text="#####\n#oo..\n#####", moves="RLL")
    saved = play.controller.saved_game
    assert (play.said[:8], saved.helped) == ("Dead end", False)
    assert play.each("toggle_dead_ends").said == "Dead end notices are off."
    assert not Settings().warns_of_dead_ends
    assert play.each("back_to_par").said == "Par is on again, 2 moves back."
    assert (saved.game.moves, saved.helped) == (["R"], True)


def test_a_limit_out_of_reach_is_a_dead_end():
    play = playing(text="3 13\n" + "#" * 13 + "\n#....oo......\n" + "#" * 13, moves="L")
    assert "Dead end" not in play.said
    assert "within the limit of 10" in play.each(("play", "L")).said


def test_a_spoiler_on_an_unsolved_level_takes_a_second_press_of_the_same_key():
    play = playing("coins/01").each("watch", "solution")
    assert ("again" in play.said, play.controller.saved_game.helped) == (True, False)
    assert isinstance(play.each("solution").requests.pop(), ShowReplay)
    assert playing("coins/01").controller.saved_game.helped


def test_a_route_too_long_for_the_memory_is_a_notice(monkeypatch):
    def refuse(solution, budget):
        raise MemoryError

    monkeypatch.setattr(Solution, "trace", refuse)
    assert playing(text=CORRIDOR).each("solution").said == "Gave up: the memory ran out."


def test_a_replay_runs_from_the_players_position_and_can_be_taken_over():
    play = playing(text=MAZE, moves="2").each("solution")
    replay = play.open_next(ReplayController)
    assert replay.perform(replay.controller.tick).said == "Playing 2/4 at ×1"
    assert replay.do("rewind").do("step", -1).said == "Paused 1/4 at ×1"
    assert replay.do("finish").said == "Solved with a cost of 4, right on par."
    assert (replay.controller.pace, play.controller.game.moves) == (None, ["2"])
    assert replay.do("pause").do("speed", 1).said == "Playing 1/4 at ×2"
    assert isinstance(replay.do("seek", 3).do("take_over").requests.pop(), Back)
    assert play.controller.game.moves == ["2", "3", "2"]


def test_a_lost_game_is_replayed_from_the_start():
    replay = playing(text=MAZE, moves="21").each("solution").open_next(ReplayController)
    assert replay.controller.depths == range(5)


def test_a_review_changes_the_game_only_on_a_retry():
    play = playing("coins/01", moves="RLRRR").each("review", "review")
    review = play.open_next(ReviewController)
    assert "The first mistake is move 2 (left)" in review.said
    assert review.do("step", 1).said == "Move 3 (right) was a best move."
    assert len(play.controller.game.moves) == 5
    review.do("retry_mistake")
    assert play.controller.game.moves == ["R"]


def test_the_search_is_watched_both_ways_and_ends_on_the_route():
    watch = playing(text=MAZE).each("watch").open_next(WatchController)
    shown = watch.do("step", 1).do("step", 1).do("step", -1).controller.display
    assert (shown().visited, shown().now) == (2, "room 2 (2 sprung)")
    watch.do("finish")
    while watch.controller.pace:
        watch.controller.tick()
    assert [leg.move for leg in shown().frame.picture.trail] == ["4", "2", "3", "2"]
    assert shown().story.text == "That is the route: a cost of 4, and none is cheaper."
