"""A small plan of a board that scrolls, with the way to its goal."""

from itertools import product

from puzzles.scene import Cell, GridScene
from tui.drawing.canvas import ROUND_FRAME, Box, Canvas, mix
from tui.drawing.grid.overlays import wash_colour
from tui.drawing.look import Look
from tui.drawing.picture import ARROWS, Picture

_LEAST_CANVAS = (36, 12)


def draw_minimap(
    canvas: Canvas, look: Look, picture: Picture[GridScene], seen: Box, avoid: Box
) -> None:
    """`seen` is in cells. The plan takes a corner of the canvas that is clear of `avoid`."""
    scene = picture.scene
    room = canvas.visible
    if room.width < _LEAST_CANVAS[0] or room.height < _LEAST_CANVAS[1]:
        return
    most = max(5, room.height // 4)
    longest = max(scene.rows, scene.columns)
    height = max(2, round(most * scene.rows / longest))
    width = max(4, round(2 * most * scene.columns / longest))
    pointer = _pointer(look, scene)
    outer = max(width + 4, len(pointer) + 2)
    box = Box(room.right - outer - 1, 1, outer, height + 2)
    if box.overlaps(avoid):
        box = box._replace(x=room.width // 12)
    canvas.fill(box, look.paper)
    canvas.frame(box, ROUND_FRAME, look["muted"])
    canvas.write(box.x + (outer - len(pointer)) // 2, box.bottom - 1, pointer, look["open"])
    left = box.x + (outer - width) // 2
    top = box.y + 1

    def spot(cell: Cell) -> tuple[int, int]:
        row = min(max(cell[0], 0), scene.rows - 1)
        column = min(max(cell[1], 0), scene.columns - 1)
        return left + column * width // scene.columns, top + row * height // scene.rows

    canvas.fill(Box(left, top, width, height), look["floor"])
    corners = spot((seen.y, seen.x)), spot((seen.bottom - 1, seen.right - 1))
    lit = mix(look["floor"], look["trail"], 0.3)
    canvas.fill(Box.around(Box(*corner, 1, 1) for corner in corners), lit)
    if picture.wash:
        for y, x in product(range(height), range(width)):
            middle = (
                (2 * y + 1) * scene.rows // (2 * height),
                (2 * x + 1) * scene.columns // (2 * width),
            )
            wash = picture.wash(middle)
            if wash and wash.strength:
                canvas.write(
                    left + x, top + y, "▒", mix(wash_colour(look, wash), look[wash.colour], 0.4)
                )
    for figure, cell in (*scene.goals, *scene.pieces):
        glyph = look.glyph(figure)
        canvas.write(*spot(cell), glyph, look[figure.tint], bold=True)


def _pointer(look: Look, scene: GridScene) -> str:
    if not (scene.goals and scene.pieces):
        return ""
    (figure, goal) = scene.goals[0]
    here = scene.pieces[0].cell
    rows = goal[0] - here[0]
    columns = goal[1] - here[1]
    parts = [look.glyph(figure)]
    if rows:
        parts.append(f"{ARROWS[1 if rows > 0 else -1, 0]}{abs(rows)}")
    if columns:
        parts.append(f"{ARROWS[0, 1 if columns > 0 else -1]}{abs(columns)}")
    return f" {' '.join(parts)} "
