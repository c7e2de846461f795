import csv
import io
import json

import pygraphviz
import pytest

from puzzles import load
from solvers.textbook.method import Method
from tests.tui.driver import running
from tests.tui.harness import Harness
from tui.control.requests import Watch
from tui.watch.controller import WatchController

ODD = json.dumps([["@a", "=SUM(A1)", 1], ["=SUM(A1)", '"x"', 2], ['"x"', "끝", 1]])


async def test_a_cheaper_way_names_its_state_and_shows_both_costs():
    async with running(text="4,1,4,[[1,2,1],[1,3,5],[2,3,1],[3,4,1]],[]", size=(200, 40)) as app:
        await app.press("w", "home", "right")
        await app.until("5→2")
        assert "a cheaper way to room 3" in app.controller.display().story.text


async def test_visited_by_place_stops_at_its_mistake_in_every_view():
    async with running("traps/02", watches=Method(visited="place")) as app:
        await app.until("frontier")
        await app.until("x Error")
        assert "? Help" in app.lines[-1]
        await app.press("x")
        await app.until("✗ 3≥1")
        assert "throws away room 2 with 3 sprung" in app.controller.display().story.text
        for name, shown in (("Costs", "► 2"), ("States", "3 (2,3)"), ("Compare", "no win ✗ wrong")):
            await app.click_text(name, min)
            await app.until(shown)
        await app.press("v", "s", "end")
        await app.until("none is cheaper")
        assert "Search: A*" in app.text


async def test_the_key_bar_shows_a_pair_whole_or_not_at_all():
    async with running("traps/02", watches=Method()) as app:
        await app.until("frontier")
        pairs = set()
        for width in range(70, 110, 5):
            await app.pilot.resize_terminal(width, 24)
            pairs.add(("Slower" in app.lines[-1], "Faster" in app.lines[-1]))
    assert pairs == {(False, False), (True, True)}


@pytest.mark.parametrize(("size", "has_board"), [((80, 24), False), ((140, 40), True)])
async def test_the_board_stays_under_a_sheet_where_both_fit(size, has_board):
    async with running("traps/02", watches=Method(), size=size) as app:
        await app.until("EXIT")
        for key, title in (("2", "Least cost so far"), ("4", "How many states")):
            await app.press(key)
            await app.until(
                lambda title=title: title in app.text and has_board == ("EXIT" in app.text)
            )


async def test_the_board_stands_beside_a_tall_table():
    async with running("knight/38", watches=Method(), size=(140, 40)) as app:
        await app.until("frontier")
        await app.press("2", "end")
        await app.until("That is the route")
        await app.until(lambda: app.board.display and app.board.region.x > 40)
        assert "swapped won" in app.text


@pytest.mark.parametrize("search", ["bfs", "dijkstra", "astar"])
@pytest.mark.parametrize("level", ["traps/08", "knight/38", "coins/01"])
def test_the_states_view_marks_the_route_that_is_traced_back(level, search):
    puzzle = load(level)[0].puzzle
    watching = Harness(
        lambda host: WatchController(host, Watch(puzzle, puzzle.start, "", Method(search)))
    )
    watching.do("show_pane", 2).do("finish")
    while watching.controller.pace:
        watching.perform(watching.controller.tick)
    shown = watching.controller.display()
    scene, links = (
        shown.frame.picture.scene,
        [leg.scene.link(leg.move) for leg in shown.frame.picture.trail],
    )
    assert (scene.here, shown.cost) == (1, 0)
    table = watching.do("show_pane", 1).controller.display().costs
    assert table.costs[table.here] == 0
    assert scene.badges[links[-1].room].label == "WIN"
    assert sum(link.cost for link in links) == watching.controller.recording.visits[-1].cost


@pytest.mark.parametrize("level", ["coins/41", "knight/26", "marbles/01", "escape/16"])
async def test_every_view_of_every_search_draws(level):
    async with running(level, watches=Method("astar", "place")) as app:
        await app.until("frontier")
        for key in ("right", "tab", "end", "tab", "s", "down", "tab", "v", "up", "tab"):
            await app.press(key)
            assert "frontier" in app.text


def test_the_three_forms_of_a_trace_agree_and_keep_names_as_text(fewest):
    def trace(form):
        return fewest("trace", "-", "--kind", "graph", "--to", form, text=ODD).out

    rows = [json.loads(line) for line in trace("json").splitlines()]
    assert [(row["from"], row["cost"], row["won"]) for row in rows] == [
        (None, 0, False), (1, 1, False), (2, 3, False), (3, 4, True)
    ]  # fmt: skip
    table = list(csv.DictReader(io.StringIO(trace("csv"))))
    assert [row["state"] for row in table] == ["'@a", "'=SUM(A1)", '"x"', "끝"]
    assert table[1]["move"] == "'=SUM(A1)"
    graph = pygraphviz.AGraph(string=trace("dot"))
    assert [edge.attr["label"] for edge in graph.edges()] == [
        "=SUM(A1)",
        '"x"',
        "끝",
    ]


def test_a_trace_is_bounded(fewest, monkeypatch):
    monkeypatch.setattr("solvers.textbook.searches.MOST_STATES", 100)
    status, out, err = fewest("trace", "-", text="1\n300\n0 0\n299 299")
    assert (status, "at its limit" in err) == (3, True)
    assert 0 < len(out.splitlines()) < 100


@pytest.mark.parametrize(
    ("board", "words"), [("S+=X", "swapped"), ("S%.X", "1 crumbled"), ("*..S..X", "2 burnt")]
)
def test_a_state_says_how_the_ground_has_changed(fewest, board, words):
    trace = fewest("trace", "-", text=f'[[puzzle]]\nkind = "escape"\nboard = "{board}"').out
    assert f", {words}" in trace


def test_a_traces_csv_opens_in_a_spreadsheet_as_text(fewest):
    roads = json.dumps([["대구", "x;=1+1;", 1], ["x;=1+1;", "끝", 1]])
    out = fewest("trace", "-", "--kind", "graph", "--to", "csv", text=roads).out
    assert out.startswith("\ufeffvisit")
    assert "x;'=1+1;" in out
    assert ";=" not in out
