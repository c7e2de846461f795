"""What lies round a board: a fence that stops a piece, or a drop. Rulers are written over it."""

from puzzles.scene import GridScene
from tui.drawing.canvas import Box, Canvas, mix
from tui.drawing.look import BLACK, Look


def draw_edge(canvas: Canvas, look: Look, scene: GridScene, height: int, is_flush: bool) -> None:
    """For cells that are `height` lines high. A flush board has no line to spare below it."""
    board = Box(0, 0, 2 * height * scene.columns, height * scene.rows)
    if scene.fenced:
        _draw_fence(canvas, look, board)
    elif scene.drops:
        _draw_drop(canvas, look, scene, board, height)
    if is_flush:  # so its last line has the bottom edge
        for x in range(board.width):
            is_open = not scene.is_wall(scene.rows - 1, x // (2 * height))
            if is_open and scene.fenced:
                canvas.write(x, board.bottom - 1, "▁", look["wall"])
            elif is_open and scene.drops and x % 4 in (1, 2):
                canvas.write(x, board.bottom - 1, "▁", look.faint("danger", 0.8))


def _draw_fence(canvas: Canvas, look: Look, board: Box) -> None:
    for y, line in ((-1, "▁"), (board.bottom, "▔")):
        canvas.write(0, y, line * board.width, look["wall"])
    for y in range(board.bottom):
        canvas.write(-1, y, "▕", look["wall"])
        canvas.write(board.right, y, "▏", look["wall"])


def _draw_drop(canvas: Canvas, look: Look, scene: GridScene, board: Box, height: int) -> None:
    """The board is a slab, with a cliff under its front and a striped lip where it is open."""
    lip = look.faint("danger", 0.8)
    rock = mix(look["other_floor"], BLACK, 0.3)
    for depth, face in enumerate("" if look.ascii else "█▒░"[: max(height - 1, 1)]):
        canvas.write(0, board.bottom + depth, face * board.width, rock)
    for x in range(board.width):
        for row, y, line in ((0, -1, "▁"), (scene.rows - 1, board.bottom, "▔")):
            if x % 4 in (1, 2) and not scene.is_wall(row, x // (2 * height)):
                canvas.write(x, y, line, lip, rock if y > 0 and not look.ascii else None)
    for y in range(board.height):
        for column, x in ((0, -1), (scene.columns - 1, board.right)):
            if not scene.is_wall(y // height, column):
                canvas.write(x, y, "╎", lip)
