import pytest

from puzzles import load
from solvers import Solver
from tests.samples import WITH_LEVELS
from tests.tui.driver import running
from tests.tui.test_screens import big_maze

every_kind = pytest.mark.parametrize("name", [f"{kind.name}/06" for kind in WITH_LEVELS])


@every_kind
async def test_analysis_marks_the_board_and_the_list_in_ascii(name):
    async with running(name, ascii_only=True) as app:
        assert "best" not in app.text
        await app.press("a", "a")
        await app.until(lambda: "optimal route" in app.said)
        board = "\n".join(line[:52] for line in app.lines)
        assert ("best" in board, "best" in app.said, app.text.isascii()) == (True, True, True)
        assert app.controller.saved_game.helped
        await app.press("a")
        assert "best" not in app.text


async def test_the_heat_map_gives_each_cells_distance():
    async with running(text="N...\n....\n....\n...X") as app:
        await app.press("a")
        await app.until("5 to win")
        assert any(line[:52].split()[:4] == ["3", "5", "2", "3"] for line in app.lines)


async def test_the_review_opens_at_the_first_mistake_and_retries_from_it():
    async with running("coins/01", ascii_only=True) as app:
        await app.press("right", "left", "right", "right", "right")
        await app.click_text("Review")
        await app.click_text("v Review")
        await app.until("Cost to win")
        assert "The first mistake is move 2 (left); right keeps par." in app.said
        assert ("+2" in app.said, app.text.isascii()) == (True, True)
        await app.press("end", "home", "down", "enter")
        assert app.controller.game.moves == ["R"]


@every_kind
async def test_watching_steps_both_ways_and_ends_on_the_route(name):
    async with running(name, ascii_only=True) as app:
        await app.press("w", "w", "home")
        start = app.text
        assert ("frontier" in start, "Search" in start, start.isascii()) == (True, True, True)
        await app.press("down", "right", "right")
        assert app.text != start
        await app.press("left", "left", "up")
        assert app.text == start
        await app.press("end")
        await app.until("That is the route")
        assert app.controller.recording.route[-1].state == app.controller.recording.visits[-1].state
        assert app.controller.recording.visits[-1].cost == Solver(load(name)[0].puzzle).solve().cost


@pytest.mark.parametrize("text", ["1 300 0 0 299 299", big_maze()], ids=["board", "maze"])
async def test_a_long_run_yields_to_the_next_key(text):
    async with running(text=text) as app:
        await app.press("w", "end", "home")
        assert (app.controller.clock, "frontier" in app.text) == (0, True)


def test_steps_shorten_a_long_route_and_crop_a_large_board(fewest):
    out = fewest("solve", "-", "--steps", text="1 300 0 0 299 299").out
    assert "... 177 more moves ..." in out
    assert (out.count("N"), "200. to 299,299" in out) == (24, True)
    assert max(map(len, out.partition("start")[2].splitlines())) <= 80
