from collections import Counter
from itertools import pairwise
from random import Random

from puzzles import Game, loads
from puzzles.scene import Graph, Road
from tui.drawing.map.plan import tightest_plan
from tui.drawing.picture import Picture
from tui.drawing.plain_text import scene_text
from tui.export.maps import map_sheet


def test_every_road_has_its_own_track_arrowhead_and_cost():
    random = Random(0)
    for _ in range(25):
        rooms = random.randint(2, 12)
        roads = [
            [*random.sample(range(1, rooms + 1), 2), 100 + index]
            for index in range(random.randint(1, rooms + 4))
        ]
        puzzle = loads(f"{rooms}, 1, {rooms}, {roads}, []")[0].puzzle
        scene = puzzle.scene(puzzle.start)
        plan, text = tightest_plan(scene.graph), "\n".join(scene_text(scene, 500))
        assert sum(map(text.count, "▲▼◄►")) == len(roads)
        assert all(text.count(str(cost)) == 1 for *_, cost in roads)
        for (tail, head, _), track in zip(roads, plan.tracks.values(), strict=True):
            assert plan.boxes[tail].holds(*track.cells[0])
            assert plan.boxes[head].holds(*track.cells[-1])
            assert not any(
                box.holds(*cell) for box in plan.boxes.values() for cell in track.cells[1:-1]
            )
        stretches = Counter(
            frozenset(pair) for t in plan.tracks.values() for pair in pairwise(t.cells)
        )
        assert max(stretches.values()) == 1


def test_springing_a_trap_moves_only_arrowheads():
    game = Game(loads("3, 1, 3, [[1, 2, 7], [3, 2, 8]], [2]")[0].puzzle)
    before = "\n".join(scene_text(game.puzzle.scene(game.state), 80))
    game.play("2")
    after = "\n".join(scene_text(game.puzzle.scene(game.state), 80))
    assert [before.index(cost) for cost in "78"] == [after.index(cost) for cost in "78"]
    heads = [{at for at, char in enumerate(text) if char in "▲▼◄►"} for text in (before, after)]
    assert heads[0].isdisjoint(heads[1])


def test_a_tangle_gets_no_map_rather_than_half_of_one():
    roads = tuple(Road(1, 2, cost) for cost in range(1, 20))
    assert tightest_plan(Graph(2, roads, 1, ())) is None


def test_a_two_way_road_is_one_line_with_one_cost():
    roads = [[1, 2, 77], [2, 1, 77], [2, 3, 88], [3, 2, 99]]
    game = Game(loads(f"3, 1, 3, {roads}, [2]")[0].puzzle)
    for move in ("2", "1"):  # it stays two-way when the trap turns both directions
        text = "\n".join(scene_text(game.puzzle.scene(game.state), 200))
        assert [text.count(cost) for cost in ("77", "88", "99")] == [1, 1, 1]
        assert sum(map(text.count, "▲▼◄►")) == 2
        game.play(move)
    sheet = map_sheet(Picture(game.puzzle.scene(game.state)))
    assert sum(getattr(part, "text", "") == "77" for part in sheet.parts) == 1
