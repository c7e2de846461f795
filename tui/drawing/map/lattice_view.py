"""A graph being edited: its map on a lattice of slots, which holds still as rooms come and go."""

from puzzles.scene import Cell, Graph, GraphScene
from tui.background import Post
from tui.drawing.camera import Camera
from tui.drawing.canvas import Box, Canvas, Point
from tui.drawing.look import Look
from tui.drawing.map.art import draw_map
from tui.drawing.map.map_view import draw_overflow, draw_waiting
from tui.drawing.map.plan import FIRST_FRAMED, SCALES, MapPlan, Scale, plan_at, within_map_limits
from tui.drawing.map.planner import Planner
from tui.drawing.map.rooms import draw_cursor_corners
from tui.drawing.map.routing import Track, lay_some_tracks
from tui.drawing.picture import Picture, Spot, View

_FIRST_STEPS = (
    "1  Space or a click adds a room at a dot.",
    "2  With the road brush, drag between rooms.",
    "3  Mark the end, and par appears.",
)
_MARGIN = (1, 1)
_NEAR_MISS = 3  # columns, from a road that a click still means
_LEAST_SLOTS = (4, 5)  # on show, before a roomier scale is worth taking


class LatticeView(View[GraphScene]):
    """Unlike a map in play, it shows the empty slots and a cursor, and closes no gaps."""

    def __init__(self, post: Post) -> None:
        self._camera = Camera(margin=0)
        self._planner = Planner(post)
        self._scale: int | None = None
        self._room: Box | None = None
        self._plan = MapPlan(SCALES[FIRST_FRAMED], {}, {}, Box(0, 0, 0, 0))
        self._shift: Point = (0, 0)

    def least_size(self, scene: GraphScene) -> tuple[int, int]:
        return 0, 0

    def pan(self, across: int, down: int) -> None:
        self._camera.pan(across, down)

    def zoom(self, by: int) -> None:
        self._scale = min(max((self._scale or 0) + by, 0), len(SCALES) - 1)

    @property
    def farthest(self) -> Cell:
        """The last slot that fits whole, unscrolled."""
        scale = self._plan.scale
        room = self._room or Box(0, 0, 52, 20)
        return (
            (room.height - _MARGIN[1] - scale.height) // scale.down,
            (room.width - _MARGIN[0] - scale.width) // scale.across,
        )

    def point_of(self, slot: Cell) -> Point:
        x, y = self._plan.scale.box(slot).centre
        return x - self._shift[0], y - self._shift[1]

    def spot_at(self, x: int, y: int) -> Spot:
        scale = self._plan.scale
        x = x + self._shift[0]
        y = y + self._shift[1]
        slot = (
            (y + (scale.down - scale.height) // 2) // scale.down,
            (x + (scale.across - scale.width) // 2) // scale.across,
        )
        if scale.box(slot).holds(x, y) and scale.box(slot) in self._plan.boxes.values():
            return Spot(slot)
        # A character is about twice as tall as it is wide.
        misses = (
            (abs(x - cell[0]) + 2 * abs(y - cell[1]), road)
            for road, track in self._plan.tracks.items()
            for cell in (track.label, *track.cells[1:-1])
        )
        miss, road = min(misses, default=(0, None))
        is_in_slot = scale.box(slot).holds(x, y)
        if road is not None and miss <= (0 if is_in_slot else _NEAR_MISS):
            return Spot(slot, road)
        return Spot(
            slot, is_between=not is_in_slot and scale.box(slot) in self._plan.boxes.values()
        )

    def paint(self, canvas: Canvas, picture: Picture[GraphScene], look: Look) -> None:
        graph = picture.scene.graph
        room = canvas.visible
        if room != self._room or self._scale is None:
            self._room = room
            self._scale = _roomiest_scale(graph, room)
            self._camera.reset()
        is_planned = self._planner.has(_plan, graph, self._scale)
        plan = self._planner.plan or self._plan._replace(scale=SCALES[self._scale])
        self._plan = plan = plan if is_planned else _meanwhile(graph, plan)
        cursor = plan.scale.box(picture.cursor or (0, 0))
        content = Box.around([plan.bounds, cursor]) if graph.rooms else cursor
        fits = content.width <= room.width and content.height <= room.height
        world = Box.around([Box(-_MARGIN[0], -_MARGIN[1], room.width, room.height), content])
        focus = content if fits else cursor.grown(min(5, room.width // 8), 2)
        self._shift = self._camera.aim(world, focus, room.width, room.height)
        window = canvas.window(room, self._shift)
        (top, left) = self.spot_at(0, 0)[0]
        (bottom, right) = self.spot_at(*room[2:])[0]
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                window.write(*plan.scale.box((row, column)).centre, "·", look.faint("muted", 0.7))
        draw_map(window, look, picture, plan)
        if picture.cursor:
            _draw_cursor(window, look, cursor, on_room=picture.cursor in graph.places)
        if graph.rooms:
            draw_overflow(canvas, look, plan.bounds, room, self._shift)
        else:
            _draw_first_steps(canvas, look)
        if len(plan.tracks) < len(graph.roads) and not is_planned:
            draw_waiting(canvas, look)
        elif plan.stubs:
            warning = " ╰► counts roads that don't fit. Move rooms apart. "
            canvas.write(1, room.bottom - 1, warning, look.paper, look["danger"], bold=True)


def _roomiest_scale(graph: Graph, room: Box) -> int:
    rows, columns = (
        max([least, *(place[axis] + 2 for place in graph.places)])
        for axis, least in enumerate(_LEAST_SLOTS)
    )

    def fits(scale: Scale) -> bool:
        last = scale.fitted_to(graph).box((rows - 1, columns - 1))
        return last.right < room.width and last.bottom < room.height

    roomy = (index for index, scale in enumerate(SCALES) if index >= FIRST_FRAMED and fits(scale))
    used = _rooms_alone(graph, SCALES[FIRST_FRAMED].fitted_to(graph)).bounds
    is_too_large = used.width > room.width or used.height > room.height
    return max(roomy, default=0 if is_too_large and not graph.names else FIRST_FRAMED)


def _plan(graph: Graph, first_scale: int) -> MapPlan:
    """Where no scale can draw every road, those that are left out are stubs."""
    if within_map_limits(graph):
        for scale in SCALES[first_scale : first_scale + 3]:
            if plan := plan_at(graph, scale, closes_gaps=False):
                return plan
    scale, boxes, *_ = _rooms_alone(graph, SCALES[first_scale].fitted_to(graph))
    tracks = lay_some_tracks(boxes, dict(enumerate(graph.roads))) if boxes else {}
    return MapPlan.of(graph, scale, boxes, tracks)


def _meanwhile(graph: Graph, earlier: MapPlan) -> MapPlan:
    """The rooms, with those of an earlier plan's tracks that still join the right two."""
    plan = _rooms_alone(graph, earlier.scale)
    spare = list(earlier.tracks.values())
    tracks = {}
    for index, (tail, head, _) in enumerate(graph.roads):
        ends = plan.boxes[tail], plan.boxes[head]
        if track := next((each for each in spare if _joins(each, *ends)), None):
            spare.remove(track)
            is_backwards = not ends[0].holds(*track.cells[0])
            tracks[index] = track._replace(cells=track.cells[::-1]) if is_backwards else track
    return plan._replace(tracks=tracks, bounds=Box.around([plan.bounds, earlier.bounds]))


def _joins(track: Track, *ends: Box) -> bool:
    return all(end.holds(*track.cells[0]) or end.holds(*track.cells[-1]) for end in ends)


def _rooms_alone(graph: Graph, scale: Scale) -> MapPlan:
    boxes = dict(enumerate(map(scale.box, graph.places), 1))
    return MapPlan(scale, boxes, {}, Box.around(boxes.values() or [Box(0, 0, 0, 0)]))


def _draw_first_steps(canvas: Canvas, look: Look) -> None:
    width = max(map(len, _FIRST_STEPS))
    x, y = canvas.visible.centre
    box = Box(x - width // 2, y - len(_FIRST_STEPS) // 2, width, len(_FIRST_STEPS))
    canvas.fill(box.grown(2, 1), look.paper)
    for row, line in enumerate(_FIRST_STEPS):
        canvas.write(box.x, box.y + row, line, look["text"])


def _draw_cursor(canvas: Canvas, look: Look, box: Box, on_room: bool) -> None:
    if box.height > 1:
        draw_cursor_corners(canvas, look, box)
    if on_room or box.height == 1:
        canvas.write(
            box.x - (box.height == 1), box.centre[1], "►", look.paper, look["chosen"], bold=True
        )
        canvas.write(
            box.right - (box.height > 1), box.centre[1], "◄", look.paper, look["chosen"], bold=True
        )
    else:
        canvas.write(*box.centre, "+", look["chosen"], bold=True)
