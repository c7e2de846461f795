"""A small board beside the large one, which shows where the pieces must end."""

from itertools import product

from puzzles.scene import GridScene
from tui.drawing.canvas import ROUND_FRAME, Box, Canvas
from tui.drawing.grid.ground import draw_ground
from tui.drawing.grid.sprites import draw_figure
from tui.drawing.look import Look
from tui.drawing.picture import Picture

_GAP = 2  # characters, from the large board
_TITLE = "Goal"


def width_beside(scene: GridScene, height: int = 1) -> int:
    """What the goal needs to the right of the board: for its plan, or for an arrow."""
    if scene.goal_plan:
        return _GAP + max(2 * height * scene.columns, len(_TITLE)) + 2
    return 2 if any(cell[1] >= scene.columns for _, cell in scene.goals) else 0


def draw_goal_plan(canvas: Canvas, look: Look, plan: GridScene, board: Box, height: int) -> None:
    """`board` is where the large one lies on the canvas, and `height` that of the plan's cells."""
    width = max(2 * height * plan.columns, len(_TITLE))
    inside = Box(board.right + _GAP + 1, board.y + 1, width, height * plan.rows)
    canvas.frame(inside.grown(1, 1), ROUND_FRAME, look["muted"])
    canvas.write(inside.x + (width - len(_TITLE)) // 2, board.y, _TITLE, look["text"], bold=True)
    room = canvas.visible
    shown = inside._replace(
        width=min(width, room.right - inside.x), height=min(inside.height, room.bottom - inside.y)
    )
    small = canvas.window(shown, (0, 0))
    draw_ground(small, look, Picture(plan), product(range(plan.rows), range(plan.columns)), height)
    for figure, cell in plan.pieces:
        draw_figure(small, look, figure, cell, height)
