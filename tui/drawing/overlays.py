"""Laid over a grid: a wash of colour and text on its cells, and a verdict on each move."""

from puzzles.scene import GridScene
from tui.drawing.canvas import Canvas, Colour, mix
from tui.drawing.grid_pieces import cell_box
from tui.drawing.look import Look
from tui.drawing.picture import ARROWS, Mark, Picture, Wash

_DEEPEST_WASH = 0.55


def wash_colour(look: Look, wash: Wash) -> Colour:
    return mix(look["floor"], look[wash.colour], _DEEPEST_WASH * wash.strength)


def draw_wash(
    canvas: Canvas,
    look: Look,
    picture: Picture[GridScene],
    rows: range,
    columns: range,
    height: int,
) -> None:
    scene = picture.scene
    taken = {cell for _, cell in (*scene.pieces, *scene.goals)}
    for cell in ((row, column) for row in rows for column in columns):
        if not scene.is_wall(*cell) and picture.wash and (wash := picture.wash(cell)):
            box, paper = cell_box(cell, height), wash_colour(look, wash)
            canvas.fill(box, mix(paper, look.paper, 0.12 * (sum(cell) % 2)))
            text = "" if cell in taken else wash.text[-box.width :]
            x = box.x + (box.width - len(text)) // 2 if height > 1 else box.right - len(text)
            canvas.write(x, box.y + (height - 1) // 2, text, mix(paper, look["text"], 0.8))


def draw_pill(canvas: Canvas, look: Look, x: int, y: int, text: str, mark: Mark) -> None:
    canvas.write(x, y, text, look.paper, look[mark.colour], bold=True)


def draw_verdicts(canvas: Canvas, look: Look, picture: Picture[GridScene], height: int) -> None:
    """On a jump's landing; or for a push, on that side of the first piece."""
    scene, room = picture.scene, canvas.visible
    for option in () if picture.transition else scene.moves:
        if not (mark := picture.verdicts.get(option.move)):
            continue
        if scene.jumps:
            box = cell_box(option.motions[0].destination, height)
            text = mark.fitted(box.width)
            x, y = box.x + (box.width - len(text)) // 2, box.bottom - 1
        else:
            box, (down, right) = cell_box(scene.pieces[0].cell, height), option.heading
            text = ARROWS[option.heading] + mark.fitted(4 * height)
            x = {-1: box.x - len(text), 0: box.centre[0] - len(text) // 2, 1: box.right}[right]
            y = {-1: box.y - 1, 0: box.y + (height - 1) // 2, 1: box.bottom}[down]
            x = min(max(x, room.x), room.right - len(text))
            y = min(max(y, room.y), room.bottom - 1)
        draw_pill(canvas, look, x, y, text, mark)
