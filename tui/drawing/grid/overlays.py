"""Laid over a grid: washes and marks on its cells, the cursor, and a verdict on each move."""

from collections.abc import Iterable

from puzzles.scene import WALL, Cell, GridScene, Shape, along
from tui.drawing.canvas import HEAVY_FRAME, Box, Canvas, Colour, Point, mix
from tui.drawing.grid.pieces import cell_box
from tui.drawing.grid.slabs import draw_picked
from tui.drawing.grid.tile_art import is_tile, tile_patch
from tui.drawing.look import Look
from tui.drawing.map.rooms import draw_cursor_corners, draw_pin
from tui.drawing.picture import ARROWS, Picture, Wash

_DEEPEST_WASH = 0.55


def wash_colour(look: Look, wash: Wash) -> Colour:
    """The floor's colour under this wash."""
    if look.colourless:  # a washed floor would be as light as a wall, and the text says it all
        return look["floor"]
    return mix(look["floor"], look[wash.colour], _DEEPEST_WASH * wash.strength)


def _label_at(cell: Cell, text: str, height: int) -> Point:
    box = cell_box(cell, height)
    return box.x + (box.width - len(text)) // 2, box.y + (height - 1) // 2


def draw_wash(
    canvas: Canvas, look: Look, picture: Picture[GridScene], cells: Iterable[Cell], height: int
) -> None:
    scene = picture.scene
    wash_at = picture.wash
    taken = {cell for piece in (*scene.pieces, *scene.goals) for cell in piece.cells}
    if wash_at:
        for cell in cells:
            if scene.is_wall(*cell):
                if picture.washes_walls and cell not in taken and (wash := wash_at(cell)):
                    text = wash.text[-2 * height :]
                    paper = wash_colour(look, wash)
                    canvas.write(
                        *_label_at(cell, text, height), text, look["text"], paper, bold=True
                    )
            elif wash := wash_at(cell):
                paper = wash_colour(look, wash)
                box = cell_box(cell, height)
                floor = mix(paper, look.paper, 0.12 * (sum(cell) % 2))
                if is_tile(symbol := scene.ground_at(*cell)):
                    canvas.paste(box.x, box.y, tile_patch(look, symbol, height, floor))
                else:
                    canvas.fill(box, floor)
                text = "" if cell in taken else wash.text[-2 * height :]
                x, y = _label_at(cell, text, height)
                x = box.right - len(text) if height == 1 else x
                canvas.write(x, y, text, mix(paper, look["text"], 0.8))


def draw_marks(
    canvas: Canvas, look: Look, picture: Picture[GridScene], cells: Iterable[Cell], height: int
) -> None:
    if picture.marks:
        for cell in filter(picture.marks.__contains__, cells):
            mark = picture.marks[cell]
            text = mark.fitted(2 * height)
            paper = None if mark.is_faint else mix(look.paper, look[mark.colour], 0.2)
            canvas.write(*_label_at(cell, text, height), text, look[mark.colour], paper, bold=True)


def draw_beacon(canvas: Canvas, look: Look, picture: Picture[GridScene], height: int) -> None:
    if picture.beacon:
        box = cell_box(picture.beacon, height)
        if height > 1:
            canvas.frame(box, HEAVY_FRAME, look["chosen"])
        else:
            canvas.write(box.x + 1, box.y, "◆", look["chosen"], bold=True)


def draw_pins(canvas: Canvas, look: Look, picture: Picture[GridScene], height: int) -> None:
    for cell, pin in picture.pins.items():
        if not isinstance(cell, int):
            draw_pin(canvas, look, cell_box(cell, height), pin)


def draw_cursor(canvas: Canvas, look: Look, picture: Picture[GridScene], height: int) -> None:
    if picture.cursor:
        box = cell_box(picture.cursor, height)
        piece = picture.scene.piece_at(picture.cursor) if picture.offers_moves else None
        if piece and piece.figure.art is Shape.SLAB and height > 1:
            draw_picked(canvas, look, piece, height)
        elif height > 1:
            draw_cursor_corners(canvas, look, box)
        elif under := canvas.at(box.x, box.y):
            shown = WALL if picture.scene.is_wall(*picture.cursor) else under.char
            canvas.write(box.x, box.y, shown + "◄", look.paper, look["chosen"], bold=True)


def draw_move_marks(canvas: Canvas, look: Look, picture: Picture[GridScene], height: int) -> None:
    """On a jump's landing; on a cell to click; or on that side of the piece that is pushed."""
    scene = picture.scene
    room = canvas.visible
    written: list[Box] = []
    if not picture.transition:
        for option in scene.moves:
            if not (mark := picture.move_marks.get(option.move)):
                continue
            movers = (motion.origin for motion in option.motions if motion.is_moving)
            anchor = option.cell or next(movers, scene.pieces[0].cell if scene.pieces else None)
            is_of_another = option.cell and any(option.heading) and anchor != picture.cursor
            if anchor is None or (is_of_another and picture.cursor and not mark.is_foremost):
                continue
            is_jump = scene.jumps or option.is_jump
            if option.is_drag:
                anchor = _leading_cell(scene, anchor, option.heading)
            if is_jump or option.is_drag or not any(option.heading):
                box = cell_box(option.motions[0].destination if is_jump else anchor, height)
                text = mark.fitted(box.width)
                x = box.x + (box.width - len(text)) // 2
                y = box.bottom - 1
            else:
                box = cell_box(anchor, height)
                (down, right) = option.heading
                text = ARROWS[option.heading] + mark.fitted(4 * height)
                x = {-1: box.x - len(text), 0: box.centre[0] - len(text) // 2, 1: box.right}[right]
                y = {-1: box.y - 1, 0: box.y + (height - 1) // 2, 1: box.bottom}[down]
                x = min(max(x, room.x), room.right - len(text))
                y = min(max(y, room.y), room.bottom - 1)
                y += any(Box(x, y, len(text), 1).overlaps(other) for other in written)
                written.append(Box(x, y, len(text), 1))
            canvas.write(x, y, text, look.paper, look[mark.colour], bold=True)


def _leading_cell(scene: GridScene, origin: Cell, heading: Cell) -> Cell:
    """Where the front of the piece there ends up."""
    piece = scene.piece_at(origin)
    row, column = max(piece.cells if piece else [origin], key=lambda cell: along(cell, heading))
    return row + heading[0], column + heading[1]
