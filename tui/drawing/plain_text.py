"""A scene as lines to print."""

from puzzles.grids.tiles import CRUMBLED, tile_symbols
from puzzles.scene import FLOOR, WALL, GraphScene, GridScene, Scene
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
    rows = grid_rows(scene, range(scene.rows), range(scene.columns))
    header = " " * ruler + "".join(f" {column % 10}" for column in range(scene.columns))
    return [header, *(f"{row:>{ruler}} {cells}" for row, cells in enumerate(rows))]


def grid_rows(scene: GridScene, rows: range, columns: range) -> list[str]:
    """This part of the board, as symbols with spaces between."""
    symbols = {cell: figure.symbol for figure, cell in (*scene.goals, *reversed(scene.pieces))}

    def ground(row: int, column: int) -> str:
        symbol = scene.ground_at(row, column).replace(CRUMBLED, WALL)
        return symbol if symbol in WALL + tile_symbols() else FLOOR

    return [" ".join(symbols.get((r, c)) or ground(r, c) for c in columns) for r in rows]


def _map_text(scene: GraphScene, width: int, ascii_only: bool) -> list[str]:
    from tui.drawing.map.art import draw_map
    from tui.drawing.map.plan import tightest_plan

    plan = tightest_plan(scene.graph)
    if plan is None or plan.bounds.width > width:
        return []
    look = Look(ascii=ascii_only)
    canvas = Canvas(plan.bounds.width, plan.bounds.height, look.paper)
    window = canvas.window(canvas.visible, (plan.bounds.x, plan.bounds.y))
    draw_map(window, look, Picture(scene), plan)
    return [line.translate(TO_ASCII) if ascii_only else line for line in canvas.text()]
