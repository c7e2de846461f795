"""A board as lines to print."""

from puzzles.grids.tiles import CRUMBLED, tile_symbols
from puzzles.scene import FLOOR, WALL, GridScene, Shape

_MOST_ROWS = 300


def grid_lines(scene: GridScene, width: int, ascii_only: bool) -> list[str]:
    """There are none if it is too large. Its symbols are always ASCII."""
    ruler = len(str(scene.rows - 1))
    if ruler + 2 * scene.columns > width or scene.rows > _MOST_ROWS:
        return []
    rows = grid_rows(scene, range(scene.rows), range(scene.columns))
    header = " " * ruler + "".join(f" {column % 10}" for column in range(scene.columns))
    for figure, (row, _) in scene.goals:
        if figure.art is Shape.EXIT:
            rows[row] += f" {figure.symbol}"
    if plan := scene.goal_plan:
        header += "   goal"
        wanted = grid_rows(plan, range(scene.rows), range(scene.columns))
        rows = [f"{row}   {goal}" for row, goal in zip(rows, wanted, strict=True)]
    return [header, *(f"{row:>{ruler}} {cells}" for row, cells in enumerate(rows))]


def grid_rows(scene: GridScene, rows: range, columns: range) -> list[str]:
    """This part of the board, as symbols with spaces between."""
    goals = (goal for goal in scene.goals if goal.figure.art is not Shape.OUTLINE)
    shown = (*goals, *reversed(scene.pieces))
    symbols = {cell: piece.figure.symbol for piece in shown for cell in piece.cells}

    def ground(row: int, column: int) -> str:
        symbol = scene.ground_at(row, column).replace(CRUMBLED, WALL)
        return symbol if symbol in WALL + tile_symbols() else FLOOR

    return [" ".join(symbols.get((r, c)) or ground(r, c) for c in columns) for r in rows]
