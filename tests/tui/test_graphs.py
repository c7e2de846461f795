import json
from itertools import pairwise

import pytest

from puzzles import load, loads
from puzzles.formats.level_writer import write_levels
from tests.tui.driver import editing, running
from tests.tui.harness import drafting, playing
from tui.control.requests import Preview

NAMES = ["[/b]", '"x"', "=SUM(A1)", "끝"]
CHAIN = json.dumps([[tail, head, 2] for tail, head in pairwise(NAMES)])
NAMED = write_levels(loads(CHAIN, kind="graph"))
TWO_WAYS = "4, 1, 4, [[1,2,1],[2,4,1],[1,3,1],[3,4,1]], []"
PACK = '# Mine\nformat = 1\n\n[[puzzle]]\nkind = "escape"\nboard = "S..X"\n\n' + NAMED[10:]


def lattice(rows, columns):
    rooms = rows * columns
    roads = [[room, room + 1, 1] for room in range(1, rooms) if room % columns]
    roads += [[room, room + columns, 1] for room in range(1, rooms - columns + 1)]
    return f"{rooms}, 1, {rooms}, {roads}, []"


async def test_a_pasted_graph_is_asked_about_over_a_preview():
    async with running() as driver:
        await driver.paste("from,to,cost\na,b,1\nc,b,2\nc,d,5\n")
        await driver.until("from a to d")
        await driver.press("z")
        await driver.until("is not a room")
        await driver.press("enter", "backspace", "tab", "c", "tab", "b")
        await driver.until("from a to c, 1 trap")
        await driver.press("enter")
        await driver.until("Hint")
        assert driver.controller.game.puzzle.traps == (2,)


async def test_the_preview_warns_of_no_route_and_gives_the_par_once_there_is_one():
    async with running(first=Preview("from,to,cost\na,b,1\nc,b,2\nc,d,5\n", ["graph"])) as driver:
        await driver.until("No route")
        await driver.click_text("Roads run both ways")
        await driver.until("Par 8.")
        await driver.press("enter")
        await driver.until("par 8")
        assert "kept under Mine" in driver.said
        assert "Read as" not in driver.text


async def test_a_text_with_two_readings_offers_both():
    async with running(first=Preview("3 2 1\n1 2 4\n2 3 5\n", ["graph"])) as driver:
        await driver.click_text("a line of counts", min)
        await driver.until("2 one-way roads")


async def test_odd_names_stay_text_in_play_replay_review_watch_and_the_editor():
    async with running(text=NAMED, size=(140, 40)) as driver:
        for keys in (
            [],
            ["1", "1", "1", "v"],
            ["escape", "r", "s"],
            ["escape", "w"],
            ["escape", "e"],
        ):
            await driver.press(*keys)
            await driver.until(lambda: all(name in driver.text for name in NAMES))


def test_a_game_among_named_rooms_is_resumed():
    playing(text=NAMED, moves=['"x"', "=SUM(A1)"]).controller._data.close()
    assert list(playing(text=NAMED).controller.game.moves) == ['"x"', "=SUM(A1)"]


async def test_a_lattice_of_sixty_rooms_shows_whole():
    async with running(text=lattice(6, 10), size=(200, 55)) as driver:
        await driver.until("EXIT")
        region = driver.board.region
        assert all(region.contains(*driver.point_of(room)) for room in range(1, 61))


async def test_a_large_maze_shows_its_neighbourhood():
    async with running(text=lattice(30, 30), size=(140, 40)) as driver:
        await driver.until(lambda: all(f" {room} " in driver.text for room in (2, 31, 32, 61)))


async def test_a_click_between_rooms_edits_nothing():
    async with editing(text=TWO_WAYS, size=(140, 40)) as driver:
        await driver.until("START")
        before, (x, y) = driver.controller.tool.draft, driver.point_of((0, 0))
        await driver.press("t", "ctrl+z")
        await driver.click(x + 7, y + 3)
        assert driver.controller.tool.draft.switches == before.switches


def test_the_editor_walks_each_optimal_route():
    editor, seen = drafting(text=TWO_WAYS).each(("walk", 1)), []
    for _ in range(3):
        editor.each(("walk", 1))
        seen.append(editor.controller.display().frame.picture.scene.here)
        editor.each(("turn_route", 1))
    assert seen == [2, 3, 2]
    assert editor.said == "Route 2/2: 3 4"


def test_a_wall_that_keeps_the_route_unique_is_not_marked_idle():
    level = '[[puzzle]]\nkind = "escape"\nboard = """\nS.#\n#X#\n"""'
    marks = drafting(text=level).each(("overlay", "impact")).controller.display().marks
    assert (marks[1, 0].text, marks[0, 2].text) == ("×2", "=")


def test_a_room_is_named_found_by_name_and_refused_a_name_that_is_taken():
    editor = drafting(text=NAMED).each(("name_room", "집"))
    assert editor.controller.document.level.draft.names == ("집", *NAMES[1:])
    assert "two rooms" in editor.each(("name_room", "끝")).said.lower()
    editor.each(("search", "집 끝 9"), "choose_row")
    assert editor.controller.document.level.draft.roads[-1] == (1, 4, 9)


async def test_the_pack_is_listed_with_its_pars_and_keeps_its_title(tmp_path):
    (path := tmp_path / "pack.toml").write_text(PACK, "utf-8")
    async with editing(path, size=(140, 40)) as driver:
        await driver.until(
            lambda: [line[:25].split()[-1] for line in driver.lines[7:9]] == ["3", "6"]
        )
        await driver.click_text("2 traps")
        assert driver.controller.document.pack.at == 1
        await driver.click(12, 2)
        await driver.press(*"[/b]", "down", *"끝", "ctrl+s")
    assert tuple(load(path)[1].pack) == ("[/b]", "끝")
    assert path.read_text("utf-8").startswith("# Mine\n")


@pytest.mark.parametrize("key", ["pack", "author"])
def test_a_kept_draft_holds_the_packs_title_and_author(key):
    editor = drafting(text=NAMED).each(("set_field", key, "끝"))
    [kept] = editor.controller._data.drafts.all()
    assert kept.pack == editor.controller.document.pack
    assert "끝" in kept.pack.about
    assert not editor.each("undo").controller.document.is_unsaved


def test_the_search_finds_a_name_with_a_space_and_never_a_hidden_number():
    text = write_levels(loads('[["Hall 2", "Hall 1", 3], ["Hall 1", "Yard", 4]]', kind="graph"))
    editor = drafting(text=text)
    assert editor.each(("search", "hall 1")).controller.table.rows[0].room == 2
    assert editor.each(("search", "3")).controller.table.rows == []
