"""How a room looks, on the map and in the near view."""

from puzzles.scene import Badge, GraphScene, Role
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
    room: int,
    badge: Badge | None,
    *,
    here: bool = False,
    picked: bool = False,
) -> None:
    colour = room_colour(badge)
    lines = DOUBLE_FRAME if badge and badge.role is Role.GOAL else ROUND_FRAME
    edge = look["chosen" if picked else "trail" if here and not badge else colour]
    canvas.frame(box, HEAVY_FRAME if picked or here else lines, edge, look.paper)
    canvas.fill(box.grown(-1, -1), look["trail"] if here else look.faint(colour, 0.2))
    if badge:
        x = box.x + (box.width - len(badge.label)) // 2
        canvas.write(x, box.y, badge.label, look[colour], bold=True)
    name = f"{PLAYER} {room}" if here else str(room)
    x = box.x + (box.width - len(name)) // 2
    canvas.write(x, box.centre[1], name, look.paper if here else look["text"], bold=True)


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
    if verdict := picture.move_marks.get(str(room)):
        return None if picture.transition else verdict
    wash = picture.wash(room) if picture.wash else None
    return Mark(wash.text, wash.colour) if wash else None


def draw_note(canvas: Canvas, look: Look, box: Box, note: Mark | None) -> None:
    """On the foot of a room."""
    if note:
        x = box.x + (box.width - len(note.text)) // 2
        canvas.write(x, box.bottom - 1, note.text, look.paper, look[note.colour], bold=True)
