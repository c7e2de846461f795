"""Mazes and graphs are settled over a preview, by keys or by mouse."""

from tests.tui.driver import running

UNMARKED = "#####\n#...#\n#.#.#\n#...#\n#####\n"
DIGITS = "[[0, 1, 1], [0, 0, 1], [1, 0, 0]]"
LINES = "stop1,stop2,line,minutes,fare\n1,2,9,2,70\n2,3,9,3,80\n"


async def test_a_pasted_maze_is_previewed_and_played():
    async with running() as driver:
        await driver.paste("#####\n#S  #\n### #\n#E  #\n#####\n")
        await driver.until("Par 6.")
        await driver.press("enter")
        await driver.until("Hint")
        await driver.press("right", "right", "down", "down", "left", "left")
        assert driver.controller.game.spent == 6
        assert driver.controller.game.outcome.name == "WON"


async def test_the_ends_are_picked_by_keys():
    async with running() as driver:
        await driver.paste(UNMARKED)
        await driver.until("Move to the start")
        await driver.press("s")
        await driver.until("can't be in a wall")
        await driver.press("enter", "up", "s")
        await driver.until("Move to the end")
        await driver.press("down", "down", "left", "e")
        await driver.until("Par 3.")
        await driver.press("enter")
        await driver.until("Hint")
        assert driver.controller.game.puzzle.board[1:4] == ("#.S.#", "#.#.#", "#X..#")


async def test_the_walls_and_ends_are_picked_by_mouse():
    async with running() as driver:
        await driver.paste("#####\n#S~E#\n#...#\n#####\n")
        await driver.until("Par 2.")
        await driver.click_text("~  floor")
        await driver.until("Par 4.")
        await driver.click(*driver.point_of((2, 1)))
        await driver.click_text("End here")
        await driver.until("Par 1.")
        await driver.click_text("Play  enter")
        await driver.until("Hint")
        assert driver.controller.game.puzzle.board[1:3] == ("#S#.#", "#X..#")


async def test_a_grid_of_digits_is_a_maze_first_and_can_be_a_graph():
    async with running() as driver:
        await driver.paste(DIGITS)
        await driver.until("Par 4.")
        await driver.press("w")
        await driver.until("1  floor")
        await driver.click_text("It is a graph")
        await driver.until("a matrix of 3 rooms")
        await driver.press("enter")
        await driver.until("Hint")
        assert driver.controller.game.puzzle.kind == "traps"


async def test_an_input_of_two_problems_can_also_be_a_plain_maze():
    async with running() as driver:
        await driver.paste("2 3\n010\n000\n")
        await driver.click_text("A plain maze")
        await driver.until("Par 3.")


async def test_a_table_offers_its_columns_and_its_cost():
    async with running() as driver:
        await driver.paste(LINES)
        await driver.until("Par 5.")
        await driver.press("tab", "tab", "tab", "tab", "tab", "space", "down", "enter")
        await driver.until("Par 150.")
        await driver.click_text("Play  enter")
        await driver.until("par 150")


async def test_named_rooms_without_ends_get_examples_that_typing_replaces():
    async with running() as driver:
        await driver.paste("Elm,Oak,2\nOak,Yew,0.5\nYew,Elm,4\n")
        await driver.until("only examples")
        await driver.press(*"oak")
        await driver.until("Par 0.5.")


async def test_a_long_note_is_shown_whole():
    async with running() as driver:
        await driver.paste("0 0 1 0\n1 0 1 0\n1 0 0 0\n1 1 1 0")
        await driver.until("Par 6.")
        await driver.until("its cells are closed up.")
