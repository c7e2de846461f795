"""A graph from inside one room: the roads in, the roads out, and what lies a step beyond."""

from collections.abc import Sequence

from puzzles.scene import Cell, Exit, GraphScene, Link, Role
from puzzles.text import cell_width, clipped
from tui.drawing.canvas import Box, Canvas
from tui.drawing.look import Look
from tui.drawing.map.rooms import draw_note, draw_pin, draw_room, exit_keys, room_colour, room_note
from tui.drawing.picture import Picture, Pointer, View

_ROOM_WIDTH = 9
_HERE_WIDTH = 11
_WIDEST = 110
_LONGEST_NAME = 12  # cells
_JOINTS = {  # by whether the spine goes on above and below; for a branch right, left, and both
    (False, False): "───",
    (False, True): "╭╮┬",
    (True, False): "╰╯┴",
    (True, True): "├┤┼",
}


class NearView(View[GraphScene]):
    def __init__(self) -> None:
        self._first = 0  # the first row shown of lists that are too long
        self._followed: tuple[int, str | None] | None = None
        self._rows: list[tuple[Box, str]] = []

    def least_size(self, scene: GraphScene) -> tuple[int, int]:
        return 72, 8

    def pan(self, across: int, down: int) -> None:
        self._first = max(self._first + down, 0)

    def point_of(self, room: int) -> tuple[int, int]:
        return next(box.centre for box, move in self._rows if move == str(room))

    def pointer_at(self, scene: GraphScene, x: int, y: int) -> Pointer:
        move = next((move for box, move in self._rows if box.holds(x, y)), None)
        link = scene.link(move)
        return Pointer(move, room=link.room if link else None)

    def exit_toward(self, scene: GraphScene, heading: Cell, selected: str | None) -> str | None:
        moves = [way.move for way in scene.exits]
        step = sum(heading)
        if selected not in moves:
            return moves[min(step, 0)] if moves else None
        return moves[(moves.index(selected) + step) % len(moves)]

    def only_exit_toward(self, scene: GraphScene, heading: Cell) -> str | None:
        return scene.exits[0].move if heading == (0, 1) and len(scene.exits) == 1 else None

    def paint(self, canvas: Canvas, picture: Picture[GraphScene], look: Look) -> None:
        scene = picture.scene
        room = canvas.visible
        longest = max(len(scene.exits), len(scene.entrances), 1)
        pitch = 3 if 3 * longest <= room.height - 2 else 1
        rows = max(min(longest, (room.height - 3) // pitch if pitch == 1 else longest), 1)
        self._scroll(scene, picture.selected, rows, longest)
        links = [*scene.entrances, *(way.link for way in scene.exits)]
        road = max((len(str(link.cost)) for link in links), default=1) + 5
        names = (scene.graph.name(link.room) for link in links)
        longest_name = min(max(map(cell_width, names), default=1), _LONGEST_NAME)
        name = max(_ROOM_WIDTH, longest_name + 2) if pitch == 3 else longest_name + 8
        own_name = scene.graph.name(scene.here)
        width = min(room.width - 2, _WIDEST)
        left = (room.width - width) // 2
        top = max((room.height - max(rows * pitch, 3) + 1) // 2, 1)
        middle = top + max(rows * pitch, 3) // 2
        here = Box(left + name + road + 3, middle - 1, _HERE_WIDTH, 3)
        here = here._replace(width=max(here.width, min(cell_width(own_name), _LONGEST_NAME) + 4))
        spine_in = here.x - 3
        spine_out = here.right + 1
        ahead = spine_out + road + name + 2

        for x, title in ((left, "Roads in"), (spine_out + 2, "Roads out"), (ahead, "Then on to")):
            canvas.write(x, top - 1, title, look["muted"])
        draw_room(canvas, look, here, own_name, scene.badges.get(scene.here), here=True)
        draw_note(canvas, look, here, room_note(picture, scene.here))

        entrances = self._page(len(scene.entrances), rows, middle, pitch)
        for index, y in entrances:
            link = scene.entrances[index]
            _draw_neighbour(canvas, look, scene, link.room, Box(left, y, name, pitch), False)
            _draw_road(canvas, look, scene, link, Box(left + name, y, road, 1), "road")
        if entrances:
            _draw_spine(canvas, look, spine_in, middle, [y for _, y in entrances], outward=False)
            canvas.write(spine_in + 1, middle, "─►", look["road"])

        exits = self._page(len(scene.exits), rows, middle, pitch)
        self._rows = []
        keys = exit_keys(scene)
        for index, y in exits:
            way = scene.exits[index]
            picked = way.move == picture.selected
            span = Box(spine_out + 1, y, road, 1)
            _draw_road(canvas, look, scene, way.link, span, "chosen" if picked else "open")
            box = Box(span.right, y, name, pitch)
            _draw_neighbour(canvas, look, scene, way.link.room, box, picked)
            draw_pin(canvas, look, box._replace(height=1), picture.pins.get(way.link.room))
            if pitch > 1:  # on the room's frame, so that it is not taken for what lies beyond
                canvas.write(box.x + 1, y + 1, keys[index].strip(), look["chosen"], bold=True)
            x = canvas.write(ahead, y, "" if pitch > 1 else keys[index], look["chosen"], bold=True)
            if note := room_note(picture, way.link.room):
                x = 1 + canvas.write(x, y, note.text, look.paper, look[note.colour], bold=True)
            _draw_onward(canvas, look, scene, way, Box(x, y, left + width - x, 1))
            self._rows.append((Box(span.x, y - pitch // 2, road + name, pitch), way.move))
        if exits:
            _draw_spine(canvas, look, spine_out, middle, [y for _, y in exits], outward=True)
            canvas.write(here.right, middle, "─", look["road"])

        for x, page, total in (
            (left, entrances, len(scene.entrances)),
            (spine_out + 2, exits, len(scene.exits)),
        ):
            if len(page) < total:
                shown = f"{page[0][0] + 1}-{page[-1][0] + 1} of {total:,} ▲▼"
                canvas.write(x, top + rows, shown, look["muted"])
            elif not total:
                canvas.write(x, middle, "none", look["muted"])

    def _scroll(self, scene: GraphScene, selected: str | None, rows: int, longest: int) -> None:
        if (scene.here, selected) != self._followed:
            moves = [way.move for way in scene.exits]
            index = moves.index(selected) if selected in moves else 0
            self._first = min(max(self._first, index - rows + 1), index)
        self._followed = (scene.here, selected)
        self._first = min(self._first, longest - rows)

    def _page(self, total: int, rows: int, middle: int, pitch: int) -> list[tuple[int, int]]:
        """The index and line of each row on show, centred on the room."""
        shown = min(total, rows)
        first = min(self._first, total - shown)
        top = middle - shown * pitch // 2 + pitch // 2
        return [(first + row, top + row * pitch) for row in range(shown)]


def _draw_spine(
    canvas: Canvas, look: Look, x: int, middle: int, branches: Sequence[int], outward: bool
) -> None:
    first = min(*branches, middle)
    last = max(*branches, middle)
    for y in range(first, last + 1):
        joints = _JOINTS[y > first, y < last]
        if y in branches:
            char = joints[2 if y == middle else not outward]
        else:
            char = joints[outward] if y == middle else "│"
        canvas.write(x, y, char, look["road"])


def _draw_road(
    canvas: Canvas, look: Look, scene: GraphScene, link: Link, span: Box, colour: str
) -> None:
    flipped = link.road in scene.reversed_roads
    line = "━" if colour == "chosen" else "─"
    if flipped:
        line = "~" if look.ascii else "╌"
    text = str(link.cost).center(span.width - 1, line) + (line if colour == "road" else "►")
    ink = look["flipped" if flipped and colour == "road" else colour]
    canvas.write(span.x, span.y, text, ink, bold=colour == "chosen")


def _draw_neighbour(
    canvas: Canvas, look: Look, scene: GraphScene, room: int, box: Box, picked: bool
) -> None:
    badge = scene.badges.get(room)
    name = clipped(scene.graph.name(room), _LONGEST_NAME)
    if box.height > 1:
        draw_room(canvas, look, box._replace(y=box.y - 1), name, badge, picked=picked)
        return
    canvas.fill(box, look.faint("chosen" if picked else room_colour(badge), 0.3))
    text = f"{'►' if picked else ' '}{name} {badge.label if badge else ''}"
    canvas.label(box.x, box.y, text, look["text"], bold=True)


def _draw_onward(canvas: Canvas, look: Look, scene: GraphScene, way: Exit, span: Box) -> None:
    if not way.onward:
        badge = scene.badges.get(way.link.room)
        is_goal = badge is not None and badge.role is Role.GOAL
        text, colour = ("the way out", "open") if is_goal else ("a dead end", "muted")
        canvas.write(span.x, span.y, text, look[colour])
    x = span.x
    for index, link in enumerate(way.onward):
        badge = scene.badges.get(link.room)
        text = clipped(scene.graph.name(link.room), _LONGEST_NAME) + (
            f" {badge.label}" if badge else ""
        )
        rest = f"+{len(way.onward) - index} more"
        reserved = len(rest) + 2 if index + 1 < len(way.onward) else 0
        if x + cell_width(text) + reserved > span.right:
            canvas.write(x, span.y, rest, look["muted"])
            return
        x = canvas.label(x, span.y, text, look[room_colour(badge) if badge else "muted"]) + 2
