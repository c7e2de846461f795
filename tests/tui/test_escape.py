"""Escape and the sibling problems, through the commands and the app."""

import pytest

from tests.samples import level_text
from tests.tui.driver import editing, running

MARBLES = "4 6\n######\n#..R.#\n#O#B.#\n######\n"
CLIMB_AND_JUMP = level_text("escape", board=["S#a##", "####A", "####X"], ladders=1, jumps=1)


@pytest.mark.parametrize(
    ("source", "problem", "text", "printed"),
    [
        ("-", "13459", MARBLES, "1\n"),
        ("-", "15644", MARBLES, "2\nLD\n"),
        ("marbles/25", "13459", "", "0\n"),
        ("marbles/25", "15644", "", "-1\n"),
        ("-", "2206", "1 3\n010\n", "3\n"),
        ("-", "escape", CLIMB_AND_JUMP, "4\n"),
        ("-", "439", "a1 b3", "To get from a1 to b3 takes 1 knight moves.\n"),
    ],
)
def test_a_problem_picks_the_limit_and_the_output(fewest, source, problem, text, printed):
    assert fewest("solve", source, "--judge", "--kind", problem, text=text)[:2] == (0, printed)


def test_15653_has_no_limit(fewest):
    text = fewest("convert", "marbles/25", "--to", "judge").out
    answers = [fewest("solve", "-", "--judge", "--kind", n, text=text).out for n in (13460, 15653)]
    assert answers[0] == "-1\n"
    assert int(answers[1]) > 10


def test_the_generator_says_when_its_level_is_not_the_problems(fewest):
    done = fewest("generate", "2206", "--seed", 1, "--difficulty", "easy")
    assert (done.status, "not inputs of 2206" in done.err) == (0, True)


async def test_a_climb_and_a_jump_by_keyboard_and_by_mouse():
    async with running(text=CLIMB_AND_JUMP) as app:
        assert "Ladders 1 Jumps 1 Keys none" in app.said
        await app.press("right", "right")
        assert "Ladders 0 Jumps 1 Keys a" in app.said
        await app.press("3", "down")
        await app.until("right on par")
        await app.press("r")
        for cell in ((0, 1), (0, 2), (1, 4), (2, 4)):
            await app.click_board(cell)
        await app.until("right on par")


async def test_fire_is_marked_before_it_spreads_and_then_catches():
    async with running(text=level_text("escape", board=["*..S.X"]), ascii_only=True) as app:
        assert app.scene.terrain[0] == "*,.S.'"
        await app.press("left", "left")
        await app.until(lambda: "the fire has caught" in app.said)


async def test_hints_analysis_replay_and_watch():
    async with running(text=CLIMB_AND_JUMP) as app:
        await app.press("right", "right", "a")
        await app.until("[3] to 1,4")
        await app.press("a", "i", "i", "i", "s")
        await app.until("Solved")
        await app.press("escape", "r", "w", "end")
        await app.until("That is the")


async def test_the_app_asks_which_problem():
    async with running() as app:
        await app.paste("1 3\n010\n")
        await app.click_text("2206")
        await app.until("par 2")


async def test_the_editor_sets_allowances_and_the_edge():
    async with editing(text=level_text("escape", board=["S#X", ".#."])) as app:
        await app.until("impossible")
        await app.press(*["tab"] * 5, "1", "enter")
        await app.until("Par 2")
        await app.press(*["tab"] * 7, "y", "enter")
        await app.until("Par 1")


async def test_a_hurried_enter_picks_a_problem_that_opens():
    async with running() as app:
        await app.paste("1 3\n010\n")
        await app.press("enter")
        await app.until("par 2")
