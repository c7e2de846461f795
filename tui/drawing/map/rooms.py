"""How a room looks, on the map and in the near view."""

from puzzles.scene import Badge, GraphScene, Role
from puzzles.text import cell_width, clipped
from tui.drawing.canvas import DOUBLE_FRAME, HEAVY_FRAME, ROUND_FRAME, Box, Canvas
from tui.drawing.look import Look
from tui.drawing.picture import Mark, Picture

PLAYER = "●"
_ROLE_COLOURS = {
    Role.START: "trail",
    Role.GOAL: "open",
    Role.SWITCH_OFF: "danger",
    Role.SWITCH_ON: "flipped",
}


def room_colour(badge: Badge | None) -> str:
    return _ROLE_COLOURS[badge.role] if badge else "road"


def draw_room(
    canvas: Canvas,
    look: Look,
    box: Box,
    name: str,
    badge: Badge | None,
    *,
    here: bool = False,
    picked: bool = False,
) -> None:
    """A room of one line has no frame, and only the first letter of its badge."""
    colour = room_colour(badge)
    paper, ink = (look["trail"], look.paper) if here else (look.faint(colour, 0.2), look["text"])
    if box.height == 1:
        canvas.fill(box, paper if here else look.faint("chosen" if picked else colour, 0.4))
        sign = badge.label[0] if badge else "["
        if here:
            sign = PLAYER
        elif picked:
            sign = "►"
        canvas.write(box.x, box.y, sign, ink if here else look[colour], bold=True)
        canvas.write(box.right - 1, box.y, "]", ink if here else look[colour])
        name = clipped(name, box.width - 2)
    else:
        lines = DOUBLE_FRAME if badge and badge.role is Role.GOAL else ROUND_FRAME
        usual = "trail" if here and not badge else colour
        edge = look["chosen" if picked else usual]
        canvas.frame(box, HEAVY_FRAME if picked or here else lines, edge, look.paper)
        canvas.fill(box.grown(-1, -1), paper)
        if badge:
            x = box.x + (box.width - len(badge.label)) // 2
            canvas.write(x, box.y, badge.label, look[colour], bold=True)
        name = clipped(f"{PLAYER} {name}" if here else name, box.width - 2)
    canvas.label(box.x + (box.width - cell_width(name)) // 2, box.centre[1], name, ink, bold=True)


def draw_cursor_corners(canvas: Canvas, look: Look, box: Box) -> None:
    corners = [(x, y) for y in (box.y, box.bottom - 1) for x in (box.x, box.right - 1)]
    for (x, y), corner in zip(corners, HEAVY_FRAME, strict=False):
        canvas.write(x, y, corner, look["chosen"], bold=True)


def draw_pin(canvas: Canvas, look: Look, box: Box, pin: str | None) -> None:
    """In the top left corner of a room or a cell."""
    if pin:
        text = f" {pin} " if box.width == 2 * box.height > 4 else pin
        canvas.write(box.x, box.y, text, look.paper, look["text"], bold=True)


def room_note(picture: Picture[GraphScene], room: int) -> Mark | None:
    """The verdict on going there, or what a search has done there."""
    if verdict := picture.move_marks.get(picture.scene.graph.move_to(room)):
        return None if picture.transition else verdict
    wash = picture.wash(room) if picture.wash else None
    return Mark(wash.text, wash.colour) if wash else None


def draw_note(canvas: Canvas, look: Look, box: Box, note: Mark | None) -> None:
    """On the foot of a room."""
    if note:
        x = box.x + (box.width - len(note.text)) // 2
        canvas.write(
            x, box.bottom - (box.height > 1), note.text, look.paper, look[note.colour], bold=True
        )


def exit_keys(scene: GraphScene) -> list[str]:
    """What stands before each exit's name: its digit, where a name can't be typed."""
    is_typed = scene.graph.is_numbered
    return ["" if is_typed or at > 9 else f"[{at}] " for at in range(1, len(scene.exits) + 1)]
