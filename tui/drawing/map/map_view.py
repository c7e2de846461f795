"""A graph as a map that scrolls, with a list of the exits under it."""

from puzzles.scene import Cell, Graph, GraphScene, along
from puzzles.text import cell_width, clipped
from tui.background import Post
from tui.drawing.camera import Camera
from tui.drawing.canvas import Box, Canvas, Point
from tui.drawing.look import Look
from tui.drawing.map.art import draw_map
from tui.drawing.map.neighbourhood import plan_around
from tui.drawing.map.placement import FEW_ROOMS
from tui.drawing.map.plan import SCALES, MapPlan, roomiest_plan, tightest_plan
from tui.drawing.map.planner import Planner
from tui.drawing.map.rooms import exit_keys, room_colour
from tui.drawing.picture import Picture, Pointer, View

_LOCAL_SIZE = (72, 16)
_LONGEST_LISTED = 16  # cells of a name


class MapView(View[GraphScene]):
    """It shows the whole graph; or, if it `is_local`, the rooms round the player's."""

    def __init__(self, post: Post, is_local: bool = False) -> None:
        self._is_local = is_local
        self._centre = 0
        self._camera = Camera()
        self._planner = Planner(post)
        self._zoomed_scale: int | None = None
        self._plan: MapPlan | None = None
        self._shift: Point = (0, 0)
        self._listed: list[tuple[Box, str]] = []

    def least_size(self, scene: GraphScene) -> tuple[int, int]:
        if self._is_local:
            return _LOCAL_SIZE
        plan = tightest_plan(scene.graph)
        return (plan.bounds.width, plan.bounds.height + 1) if plan else (0, 0)

    def pan(self, across: int, down: int) -> None:
        self._camera.pan(across, down)

    def zoom(self, by: int) -> None:
        if self._plan and not self._is_local:
            now = [scale.down for scale in SCALES].index(self._plan.scale.down)
            self._zoomed_scale = min(max(now + by, 0), len(SCALES) - 1)

    def point_of(self, room: int) -> Point:
        x, y = self._plan.boxes[room].centre if self._plan else (0, 0)
        return x - self._shift[0], y - self._shift[1]

    def pointer_at(self, scene: GraphScene, x: int, y: int) -> Pointer:
        """An entry in the list of exits, a room, or the road to it."""
        for box, move in self._listed:
            if box.holds(x, y):
                return Pointer(move)
        if not (plan := self._plan):
            return Pointer()
        point = x + self._shift[0], y + self._shift[1]
        room = next((room for room, box in plan.boxes.items() if box.holds(*point)), None)
        if room:
            return Pointer(None if room == scene.here else scene.graph.move_to(room), room=room)
        laid = (way for way in scene.exits if way.link.road in plan.tracks)
        return Pointer(
            next((w.move for w in laid if point in plan.tracks[w.link.road].cells), None)
        )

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
        plan = self._plan
        if not (plan or self._is_local) and scene.graph.rooms <= FEW_ROOMS:
            plan = tightest_plan(scene.graph)  # a key may beat the planner
        if not plan or not {scene.here, *(w.link.room for w in scene.exits)} <= plan.boxes.keys():
            return []
        here = plan.boxes[scene.here]
        ranked = []
        for way in scene.exits:
            there = plan.boxes[way.link.room]
            rows = (there.y - here.y) // plan.scale.down
            columns = (there.x - here.x) // plan.scale.across
            if (ahead := along((rows, columns), heading)) > 0:
                ranked.append((abs(along((columns, rows), heading)) / ahead, ahead, way.move))
        return [(slant, move) for slant, _, move in sorted(ranked)]

    def can_show(self, scene: GraphScene, room: Box) -> bool:
        """As far as is known. A local map holds still until a road of this room is off it."""
        if not self._is_local:
            self._planner.has(_plan_for, scene.graph, self._zoomed_scale, room)
            return True
        plan = self._planner.plan
        if not plan or scene.here not in plan.boxes or scene.here in plan.stubs:
            self._centre = scene.here
        size = room.width - 2, room.height - 2
        self._planner.has(plan_around, scene.graph, self._centre, *size)
        return self._planner.plan is not None

    def paint(self, canvas: Canvas, picture: Picture[GraphScene], look: Look) -> None:
        scene = picture.scene
        room = canvas.visible
        listed = _exit_list(scene, room.width) if picture.offers_moves else []
        list_height = listed[-1][0].bottom if listed else int(picture.offers_moves)
        area = room._replace(height=max(room.height - list_height - self._is_local, 0))
        if self._planner.plan is not self._plan:
            self._camera.reset()
        self._plan = plan = self._planner.plan
        if plan is None:
            draw_waiting(canvas, look)
            return
        focus = plan.boxes.get(picture.room or scene.here, plan.bounds)
        focus = focus.grown(plan.scale.across // 2, plan.scale.down // 2)
        self._shift = self._camera.aim(plan.bounds, focus, area.width, area.height)
        draw_map(canvas.window(area, self._shift), look, picture, plan)
        draw_overflow(canvas, look, plan.bounds, area, self._shift)
        top = area.bottom + self._is_local
        if self._is_local:
            shown = f"{len(plan.boxes):,} of {scene.graph.rooms:,} rooms"
            key = "╰►2◄1 counts a room's other roads, out and in"
            canvas.write(1, area.bottom, f"{shown}. {key}.", look["muted"])
        self._listed = [(box._replace(y=box.y + top), move) for box, move, _ in listed]
        if listed:
            canvas.write(1, top, "Exits", look["muted"])
        for (box, move), (*_, text), way in zip(self._listed, listed, scene.exits, strict=False):
            picked = move == picture.selected
            colour = "chosen" if picked else room_colour(scene.badges.get(way.link.room))
            text = ("►" if picked else " ") + text
            canvas.label(box.x, box.y, text, look["text"], look.faint(colour, 0.3), bold=picked)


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
    entries = []
    x = 7
    y = 0
    for key, way in zip(exit_keys(scene), scene.exits, strict=True):
        badge = scene.badges.get(way.link.room)
        name = key + clipped(scene.graph.name(way.link.room), _LONGEST_LISTED)
        text = f"{name}{f' {badge.label}' if badge else ''} +{way.link.cost} "
        if x + cell_width(text) + 1 > width and x > 7:
            x = 7
            y = y + 1
        entries.append((Box(x, y, cell_width(text) + 1, 1), way.move, text))
        x += cell_width(text) + 2
    return entries
