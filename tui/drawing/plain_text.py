"""A scene as lines to print."""

from puzzles.scene import FLOOR, GraphScene, GridScene, Scene
from tui.drawing.canvas import Canvas
from tui.drawing.look import TO_ASCII, Look
from tui.drawing.picture import Picture

_MOST_ROWS = 300


def scene_text(scene: Scene, width: int, ascii_only: bool = False) -> list[str]:
    """No lines if it is wider than `width`, or is a graph that no map can show."""
    if isinstance(scene, GridScene):
        return _grid_text(scene, width)
    return _map_text(scene, width, ascii_only)


def _grid_text(scene: GridScene, width: int) -> list[str]:
    ruler = len(str(scene.rows - 1))
    if ruler + 2 * scene.columns > width or scene.rows > _MOST_ROWS:
        return []
    rows = [list(row) for row in scene.terrain or [FLOOR * scene.columns] * scene.rows]
    for row, cells in enumerate(rows):
        cells[:] = [cell if scene.is_wall(row, c) else FLOOR for c, cell in enumerate(cells)]
    for figure, (row, column) in (*scene.goals, *reversed(scene.pieces)):
        rows[row][column] = figure.symbol
    header = " " * ruler + "".join(f" {column % 10}" for column in range(scene.columns))
    return [header, *(f"{row:>{ruler}} {' '.join(cells)}" for row, cells in enumerate(rows))]


def _map_text(scene: GraphScene, width: int, ascii_only: bool) -> list[str]:
    from tui.drawing.map_plan import tightest_plan
    from tui.drawing.map_view import draw_map

    plan = tightest_plan(scene.graph)
    if plan is None or plan.bounds.width > width:
        return []
    look = Look(ascii=ascii_only)
    canvas = Canvas(plan.bounds.width, plan.bounds.height, look.paper)
    window = canvas.window(canvas.visible, (plan.bounds.x, plan.bounds.y))
    draw_map(window, look, Picture(scene), plan)
    return [line.translate(TO_ASCII) if ascii_only else line for line in canvas.text()]
