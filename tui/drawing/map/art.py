"""A map on the canvas: rooms, and roads whose arrowheads change ends when they flip."""

from collections.abc import Mapping
from typing import NamedTuple

from puzzles.scene import GraphScene
from tui.drawing.canvas import Canvas, Colour, Point
from tui.drawing.look import Look
from tui.drawing.map.plan import MapPlan
from tui.drawing.map.rooms import PLAYER, draw_note, draw_pin, draw_room, room_note
from tui.drawing.map.routing import Track, stub_box
from tui.drawing.picture import ARROWS, Mark, Picture, eased

_WALK = 0.5  # the share of a move's animation that the walk takes, when roads flip after it

# A level line, an upright one, and the four corners.
_PLAIN = "─│╭╮╰╯"
_DASHED = "╌╎╭╮╰╯"
_HEAVY = "━┃┏┓┗┛"
_HEAVY_DASHED = "╍╏┏┓┗┛"
_PROMINENCE = ("road", "flipped", "trail", "open", "chosen")


class RoadStyle(NamedTuple):
    colour: str = "road"
    heavy: bool = False
    dashed: bool = False


def draw_map(canvas: Canvas, look: Look, picture: Picture[GraphScene], plan: MapPlan) -> None:
    scene = picture.scene
    walked = 1.0
    turned = 1.0
    flipping: frozenset[int] = frozenset()
    if picture.transition:
        before, _, scene = picture.transition
        flipping = before.reversed_roads ^ scene.reversed_roads
        walked = picture.progress / (_WALK if flipping else 1)
        turned = eased((picture.progress - _WALK) / (1 - _WALK))
        if walked < 1:
            scene = before
            flipping = frozenset()
    styles = _road_styles(picture, scene, flipping)
    for index, twin in _lines(plan, styles):
        track = plan.tracks[index]
        if index in scene.reversed_roads:
            track = track.reversed()
        style = styles.get(index, RoadStyle())
        label = _label(picture, index, twin) or Mark(
            str(scene.graph.roads[index].cost), style.colour
        )
        _draw_road(canvas, look, track, style, label)
        # A two-way road has an arrowhead only while one of its directions is picked out.
        if twin is None or (style.heavy and index not in flipping):
            _draw_arrowhead(canvas, look[style.colour], track, turned if index in flipping else 1)
    picked = scene.link(picture.selected) if picture.offers_moves else None
    for room, box in plan.boxes.items():
        here = room == scene.here and walked >= 1
        is_picked = picked is not None and picked.room == room and not picture.transition
        is_picked |= room == picture.room
        name = scene.graph.name(room)
        badge = scene.badges.get(room)
        draw_room(canvas, look, box, name, badge, here=here, picked=is_picked)
        if room in plan.stubs:
            canvas.write(*stub_box(box)[:2], _stub(scene, room, plan), look["muted"])
        draw_note(canvas, look, box, room_note(picture, room))
        draw_pin(canvas, look, box, picture.pins.get(room))
    link = scene.link(picture.transition.move) if picture.transition and walked < 1 else None
    if link and link.road in plan.tracks:
        cells = plan.tracks[link.road].cells[:: -1 if link.road in scene.reversed_roads else 1]
        x, y = cells[round(eased(walked) * (len(cells) - 1))]
        canvas.write(x, y, PLAYER, look.paper, look["trail"], bold=True)
    if picture.won and not picture.transition and scene.here in plan.boxes:
        box = plan.boxes[scene.here]
        for x, y in ((box.x - 2, box.y - 1), (box.right + 1, box.y - 1), (box.right, box.bottom)):
            if (under := canvas.at(x, y)) and under.char == " ":
                canvas.write(x, y, "✦", look["chosen"], bold=True)


def _lines(plan: MapPlan, styles: Mapping[int, RoadStyle]) -> list[tuple[int, int | None]]:
    """For each track, the road that stands out most, and any that runs back. Plain ones first."""

    def prominence(road: int) -> tuple[bool, int]:
        style = styles.get(road, RoadStyle())
        return style.heavy, _PROMINENCE.index(style.colour)

    lines: dict[Point, tuple[int, int | None]] = {}
    for road in sorted(plan.tracks, key=prominence):
        other = lines.pop(plan.tracks[road].label, None)
        lines[plan.tracks[road].label] = road, other[0] if other else None
    return list(lines.values())


def _label(picture: Picture[GraphScene], *roads: int | None) -> Mark | None:
    """Of the marks on a road's two directions, the one that has something to say."""
    marks = [picture.marks[road] for road in roads if road is not None and road in picture.marks]
    return min(marks, key=lambda mark: mark.colour == "muted", default=None)


def _stub(scene: GraphScene, room: int, plan: MapPlan) -> str:
    """How many of its roads that are not drawn now lead out, and in."""
    roads = scene.graph.roads
    stubs = plan.stubs[room]
    out = sum((roads[at].tail == room) != (at in scene.reversed_roads) for at in stubs)
    counts = (("►", out), ("◄", len(stubs) - out))
    return "╰" + "".join(f"{sign}{n if n < 100 else '++'}" for sign, n in counts if n)


def _road_styles(
    picture: Picture[GraphScene], scene: GraphScene, flipping: frozenset[int]
) -> dict[int, RoadStyle]:
    """Later reasons to stand out win the colour. A reversed road is dashed whatever its colour."""
    styles = dict.fromkeys(scene.reversed_roads, RoadStyle("flipped"))
    for leg in sorted(picture.trail, key=lambda leg: not leg.done):
        if link := leg.scene.link(leg.move):
            styles[link.road] = RoadStyle("trail", heavy=not leg.done)
    if picture.offers_moves and not picture.transition:
        styles |= {way.link.road: RoadStyle("open") for way in scene.exits}
    if not picture.transition and (link := scene.link(picture.selected)):
        styles[link.road] = RoadStyle("chosen", heavy=True)
    if picture.road is not None:
        styles[picture.road] = RoadStyle("chosen", heavy=True)
    styles |= dict.fromkeys(flipping, RoadStyle("flipped", heavy=True))
    return {
        road: style._replace(dashed=road in scene.reversed_roads) for road, style in styles.items()
    }


def _draw_road(canvas: Canvas, look: Look, track: Track, style: RoadStyle, label: Mark) -> None:
    cells = track.cells
    ink = look[style.colour]
    lines = ((_PLAIN, _DASHED), (_HEAVY, _HEAVY_DASHED))[style.heavy][style.dashed]
    if look.ascii and style.dashed:
        lines = "~:++++"
    for (before_x, before_y), (x, y), (after_x, after_y) in zip(
        cells, cells[1:], cells[2:], strict=False
    ):
        if before_y == after_y or before_x == after_x:
            char = lines[before_x == after_x]
        else:
            char = lines[2 + (before_x + after_x < 2 * x) + 2 * (before_y + after_y < 2 * y)]
        canvas.write(x, y, char, ink)
    colour = "text" if label.colour == "road" else label.colour
    canvas.write(*track.label, label.text, look[colour], bold=label.colour != "road")


def _draw_arrowhead(canvas: Canvas, ink: Colour, track: Track, head_at: float) -> None:
    cells = track.cells
    head = 1 + round(head_at * (len(cells) - 3))
    (x, y), (next_x, next_y) = cells[head : head + 2]
    canvas.write(x, y, ARROWS[next_y - y, next_x - x], ink, bold=True)
