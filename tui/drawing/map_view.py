"""A graph as a map: rooms on a lattice, and roads whose arrowheads change ends when they flip."""

from typing import NamedTuple

from puzzles.scene import Cell, Graph, GraphScene
from tui.background import Post
from tui.drawing.camera import Camera
from tui.drawing.canvas import Box, Canvas, Point
from tui.drawing.look import Look
from tui.drawing.map_plan import SCALES, MapPlan, roomiest_plan, tightest_plan
from tui.drawing.picture import ARROWS, Mark, Picture, Pointer, View, eased
from tui.drawing.planner import Planner
from tui.drawing.rooms import PLAYER, draw_note, draw_pin, draw_room, room_colour, room_note
from tui.drawing.routing import Track

_WALK = 0.5  # the share of a move's animation that the walk takes, when roads flip after it

# A level line, an upright one, and the four corners.
_PLAIN, _DASHED, _HEAVY, _HEAVY_DASHED = "─│╭╮╰╯", "╌╎╭╮╰╯", "━┃┏┓┗┛", "╍╏┏┓┗┛"


class RoadStyle(NamedTuple):
    colour: str = "road"
    heavy: bool = False
    dashed: bool = False


class MapView(View[GraphScene]):
    def __init__(self, post: Post) -> None:
        self._camera, self._planner = Camera(), Planner(post)
        self._zoomed_scale: int | None = None
        self._plan: MapPlan | None = None
        self._shift: Point = (0, 0)
        self._listed: list[tuple[Box, str]] = []

    def least_size(self, scene: GraphScene) -> tuple[int, int]:
        plan = tightest_plan(scene.graph)
        return (plan.bounds.width, plan.bounds.height + 1) if plan else (0, 0)

    def pan(self, across: int, down: int) -> None:
        self._camera.pan(across * 4, down * 2)

    def zoom(self, by: int) -> None:
        if self._plan:
            now = [scale.down for scale in SCALES].index(self._plan.scale.down)
            self._zoomed_scale = min(max(now + by, 0), len(SCALES) - 1)

    def point_of(self, room: int) -> Point:
        x, y = self._plan.boxes[room - 1].centre if self._plan else (0, 0)
        return x - self._shift[0], y - self._shift[1]

    def pointer_at(self, scene: GraphScene, x: int, y: int) -> Pointer:
        point, boxes = (x + self._shift[0], y + self._shift[1]), self._plan and self._plan.boxes
        room = next((room for room, box in enumerate(boxes or (), 1) if box.holds(*point)), None)
        return Pointer(self.move_at(scene, x, y), room=room)

    def move_at(self, scene: GraphScene, x: int, y: int) -> str | None:
        """An entry in the list of exits, a room, or the road to it."""
        for box, move in self._listed:
            if box.holds(x, y):
                return move
        if not self._plan:
            return None
        point = x + self._shift[0], y + self._shift[1]
        for way in scene.exits:
            on_road = point in self._plan.tracks[way.link.road].cells[1:-1]
            if on_road or self._plan.boxes[way.link.room - 1].holds(*point):
                return way.move
        rooms = enumerate(self._plan.boxes, 1)
        return next((str(r) for r, box in rooms if box.holds(*point) and r != scene.here), None)

    def exit_toward(self, scene: GraphScene, heading: Cell, selected: str | None) -> str | None:
        """The exit that lies most nearly that way, or the next one after the selected."""
        if not (moves := [move for _, move in self._ranked_exits(scene, heading)]):
            return selected
        return moves[(moves.index(selected) + 1) % len(moves) if selected in moves else 0]

    def only_exit_toward(self, scene: GraphScene, heading: Cell) -> str | None:
        """One that is more aside than ahead is another arrow's."""
        moves = [move for slant, move in self._ranked_exits(scene, heading) if slant <= 1]
        return moves[0] if len(moves) == 1 else None

    def _ranked_exits(self, scene: GraphScene, heading: Cell) -> list[tuple[float, str]]:
        """Those that lie ahead at all, each with how far aside for each slot ahead."""
        if not (plan := self._plan or tightest_plan(scene.graph)):  # a key may beat the planner
            return []
        here, ranked = plan.boxes[scene.here - 1], []
        for way in scene.exits:
            there = plan.boxes[way.link.room - 1]
            rows = (there.y - here.y) // plan.scale.down
            columns = (there.x - here.x) // plan.scale.across
            along = rows * heading[0] + columns * heading[1]
            if along > 0:
                ranked.append(
                    (abs(rows * heading[1] + columns * heading[0]) / along, along, way.move)
                )
        return [(slant, move) for slant, _, move in sorted(ranked)]

    def paint(self, canvas: Canvas, picture: Picture[GraphScene], look: Look) -> None:
        scene, room = picture.scene, canvas.visible
        listed = _exit_list(scene, room.width) if picture.offers_moves else []
        list_height = listed[-1][0].bottom if listed else int(picture.offers_moves)
        area = room._replace(height=max(room.height - list_height, 0))
        self._planner.has(_plan_for, scene.graph, self._zoomed_scale, room)
        if self._planner.plan != self._plan:
            self._camera.reset()
        self._plan = plan = self._planner.plan
        if plan is None:
            draw_waiting(canvas, look)
            return
        focus = plan.boxes[(picture.room or scene.here) - 1].grown(
            plan.scale.across // 2, plan.scale.down // 2
        )
        self._shift = self._camera.aim(plan.bounds, focus, area.width, area.height)
        draw_map(canvas.window(area, self._shift), look, picture, plan)
        draw_overflow(canvas, look, plan.bounds, area, self._shift)
        self._listed = [(box._replace(y=box.y + area.bottom), move) for box, move, _ in listed]
        if listed:
            canvas.write(1, area.bottom, "Exits", look["muted"])
        for (box, move), (*_, text), way in zip(self._listed, listed, scene.exits, strict=False):
            picked = move == picture.selected
            colour = "chosen" if picked else room_colour(scene.badges.get(way.link.room))
            text = ("►" if picked else " ") + text
            canvas.write(box.x, box.y, text, look["text"], look.faint(colour, 0.3), bold=picked)


def _plan_for(graph: Graph, zoomed_scale: int | None, room: Box) -> MapPlan | None:
    if zoomed_scale is None:
        return roomiest_plan(graph, room.width - 2, room.height - 1)
    return tightest_plan(graph, zoomed_scale) or tightest_plan(graph)


def draw_waiting(canvas: Canvas, look: Look) -> None:
    """Say that the map is being planned."""
    canvas.write(1, canvas.visible.bottom - 1, " Laying the roads… ", look["muted"], look.paper)


def draw_overflow(canvas: Canvas, look: Look, bounds: Box, area: Box, shift: Point) -> None:
    """Say on which sides there is more of the map."""
    seen = Box(*shift, area.width, area.height)
    x, y = area.centre
    for hidden, place, text in (
        (bounds.y < seen.y, (x - 4, 0), " ▲ more "),
        (bounds.bottom > seen.bottom, (x - 4, area.bottom - 1), " ▼ more "),
        (bounds.x < seen.x, (0, y), "◄"),
        (bounds.right > seen.right, (area.right - 1, y), "►"),
    ):
        if hidden:
            canvas.write(*place, text, look.paper, look["muted"])


def _exit_list(scene: GraphScene, width: int) -> list[tuple[Box, str, str]]:
    entries, x, y = [], 7, 0
    for way in scene.exits:
        badge = scene.badges.get(way.link.room)
        text = f"{way.link.room}{f' {badge.label}' if badge else ''} +{way.link.cost} "
        if x + len(text) + 1 > width and x > 7:
            x, y = 7, y + 1
        entries.append((Box(x, y, len(text) + 1, 1), way.move, text))
        x += len(text) + 2
    return entries


def draw_map(canvas: Canvas, look: Look, picture: Picture[GraphScene], plan: MapPlan) -> None:
    scene, walked, turned = picture.scene, 1.0, 1.0
    flipping: frozenset[int] = frozenset()
    if picture.transition:
        before, _, scene = picture.transition
        flipping = before.reversed_roads ^ scene.reversed_roads
        walked = picture.progress / (_WALK if flipping else 1)
        turned = eased((picture.progress - _WALK) / (1 - _WALK))
        if walked < 1:
            scene, flipping = before, frozenset()
    styles = _road_styles(picture, scene, flipping)
    for index in sorted(range(len(plan.tracks)), key=lambda index: index in styles):
        if not (track := plan.tracks[index]).cells:
            continue  # it is being planned
        if index in scene.reversed_roads:
            track = track._replace(cells=track.cells[::-1])
        style = styles.get(index, RoadStyle())
        label = picture.marks.get(index) or Mark(str(scene.graph.roads[index].cost), style.colour)
        _draw_road(canvas, look, track, style, label, turned if index in flipping else 1)
    picked = scene.link(picture.selected) if picture.offers_moves else None
    for room, box in enumerate(plan.boxes, 1):
        here = room == scene.here and walked >= 1
        is_picked = picked is not None and picked.room == room and not picture.transition
        is_picked |= room == picture.room
        draw_room(canvas, look, box, room, scene.badges.get(room), here=here, picked=is_picked)
        draw_note(canvas, look, box, room_note(picture, room))
        draw_pin(canvas, look, box, picture.pins.get(room))
    if picture.transition and walked < 1 and (link := scene.link(picture.transition.move)):
        cells = plan.tracks[link.road].cells[:: -1 if link.road in scene.reversed_roads else 1]
        x, y = cells[round(eased(walked) * (len(cells) - 1))]
        canvas.write(x, y, PLAYER, look.paper, look["trail"], bold=True)
    if picture.won and not picture.transition:
        box = plan.boxes[scene.here - 1]
        for x, y in ((box.x - 2, box.y - 1), (box.right + 1, box.y - 1), (box.right, box.bottom)):
            if (under := canvas.at(x, y)) and under.char == " ":
                canvas.write(x, y, "✦", look["chosen"], bold=True)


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


def _draw_road(
    canvas: Canvas, look: Look, track: Track, style: RoadStyle, label: Mark, head_at: float
) -> None:
    cells, ink = track.cells, look[style.colour]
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
    head = 1 + round(head_at * (len(cells) - 3))
    (x, y), (next_x, next_y) = cells[head : head + 2]
    canvas.write(x, y, ARROWS[next_y - y, next_x - x], ink, bold=True)
