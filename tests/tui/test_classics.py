"""Boxes and blocks in the app."""

import pytest

from tests.samples import level_text
from tests.tui.driver import running

COLLECTION = "; One\n######\n#@   #\n# $ .#\n######\n\n; Two\n#####\n#@$.#\n#####\n"


async def test_a_click_walks_a_drag_pushes_and_the_collection_goes_on(tmp_path):
    (path := tmp_path / "mine.xsb").write_text(COLLECTION)
    async with running(path) as app:
        await app.click_board((1, 4))
        await app.until("Moves 3  Pushes 0")
        await app.press("r")
        await app.drag((2, 2), (2, 4))
        await app.until("right on par")
        assert app.controller.game.moves == list("DRR")
        await app.press("enter")
        await app.until("Two")
    async with running(path) as app:
        assert app.controller.standing.stars == 3


@pytest.mark.parametrize(
    ("row", "cause"), [("#.@$#  #", "against a wall"), ("#.@$$ .#", "can't be pushed at once")]
)
async def test_a_click_on_a_box_that_will_not_move_says_why(row, cause):
    async with running(text=f"########\n{row}\n########") as app:
        await app.click_board((1, 3))
        assert (cause in app.said, app.controller.game.moves) == (True, [])


async def test_a_stuck_box_is_a_dead_end_and_not_a_loss():
    async with running(text="#####\n#.  #\n#@$ #\n#   #\n#####") as app:
        await app.press("right")
        await app.until("Dead end")
        await app.press("up")
        await app.until("Moves 2  Pushes 1")


async def test_a_large_level_scrolls_with_the_porter():
    rows = ["@" + "." * 79, *["." * 80] * 58, "." * 77 + ".$o"]
    async with running(text=level_text("boxes", board=rows)) as app:
        await app.press(*["down"] * 30)
        assert any(line.startswith("30") for line in map(str.lstrip, app.lines))


async def test_a_block_goes_by_two_clicks_and_round_a_corner_by_keys():
    text = level_text("blocks", board=["AA..", "##..", "...."], goal=["....", "....", "AA.."])
    async with running(text=text) as app:
        await app.until("Goal")
        await app.click_board((0, 1))
        await app.click_board((1, 3))
        assert app.controller.game.moves == ["0,0-1,2"]
        await app.press("u", "right", "right", "down", "down", "left", "left", "enter")
        await app.until("right on par")


async def test_an_arrow_slides_a_tile_into_the_gap():
    async with running(text=level_text("blocks", board=["13", ".2"], goal=["1.", "23"])) as app:
        await app.press("left", "down")
        await app.until("right on par")


async def test_a_drag_past_the_last_free_cell_stops_there():
    async with running("blocks/01") as app:
        await app.drag((3, 3), (3, 0))
        assert app.controller.game.moves == ["3,2-3,0"]
