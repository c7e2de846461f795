"""A grid in the largest cells that fit, with rulers. Only the part on screen is ever built."""

from itertools import count, product

from puzzles.scene import Cell, GridScene, along, steps_apart
from tui.background import Post
from tui.drawing.camera import Camera
from tui.drawing.canvas import Box, Canvas, Point
from tui.drawing.grid.edges import draw_edge
from tui.drawing.grid.goal_plan import draw_goal_plan, width_beside
from tui.drawing.grid.ground import draw_ground
from tui.drawing.grid.minimap import draw_minimap
from tui.drawing.grid.overlays import (
    draw_beacon,
    draw_cursor,
    draw_marks,
    draw_move_marks,
    draw_pins,
    draw_wash,
)
from tui.drawing.grid.pieces import cell_box, draw_landings, draw_pieces, poses
from tui.drawing.grid.trails import draw_trail
from tui.drawing.look import Look
from tui.drawing.picture import Picture, Pointer, Spot, View

CELL_HEIGHTS = (1, 2, 3, 4, 5, 6, 8)  # in lines; a cell is twice as many characters wide


def _ruler_width(scene: GridScene) -> int:
    return len(str(scene.rows - 1)) + 1


class GridView(View[GridScene]):
    """It scrolls to keep its focus `margin` of the way in from the edge."""

    def __init__(self, margin: float = 1 / 3) -> None:
        self._camera = Camera(margin)
        self._zoomed_height: int | None = None
        self._height = 1
        self._shift: Point = (0, 0)  # from the canvas to the board

    def least_size(self, scene: GridScene) -> tuple[int, int]:
        return 2 * scene.columns + _ruler_width(scene) + width_beside(scene), scene.rows + 1

    def pan(self, across: int, down: int) -> None:
        self._camera.pan(across, down)

    def zoom(self, by: int) -> None:
        index = CELL_HEIGHTS.index(self._zoomed_height or self._height) + by
        self._zoomed_height = CELL_HEIGHTS[min(max(index, 0), len(CELL_HEIGHTS) - 1)]

    def cell_at(self, x: int, y: int) -> Cell:
        return (y + self._shift[1]) // self._height, (x + self._shift[0]) // (2 * self._height)

    def spot_at(self, x: int, y: int) -> Spot:
        return Spot(self.cell_at(x, y))

    def point_of(self, cell: Cell) -> Point:
        x, y = cell_box(cell, self._height).centre
        return x - self._shift[0], y - self._shift[1]

    def pointer_at(self, scene: GridScene, x: int, y: int) -> Pointer:
        cell = self.cell_at(x, y)
        return Pointer(self._move_at(scene, cell), cell)

    def _move_at(self, scene: GridScene, cell: Cell) -> str | None:
        """A jump's landing, or else the push from the nearest piece toward the click."""
        legal = (option for option in scene.landings if option.motions)
        landing = next((o.move for o in legal if o.motions[0].destination == cell), None)
        if landing or scene.jumps:
            return landing
        if scene.find_motions or scene.find_walk:  # its picker goes by the cell
            return None
        offsets = [(cell[0] - row, cell[1] - column) for _, (row, column) in scene.pieces]
        offsets = [(rows, columns) for rows, columns in offsets if abs(rows) != abs(columns)]
        if not (offsets and scene.moves):
            return None
        nearest = min(offsets, key=lambda offset: steps_apart(offset, (0, 0)))
        pushes = (option for option in scene.moves if not option.is_jump)
        return max(pushes, key=lambda option: along(nearest, option.heading)).move

    def paint(self, canvas: Canvas, picture: Picture[GridScene], look: Look) -> None:
        scene = picture.scene
        room = canvas.visible
        ruler = _ruler_width(scene)
        area = Box(ruler, 1, max(room.width - ruler, 0), max(room.height - 1, 0))
        plan_height = _plan_height(scene, area)
        if plan_height:
            area = area._replace(width=area.width - width_beside(scene, plan_height))
        height = self._zoomed_height or _best_height(scene, area)
        if height != self._height:
            self._camera.reset()
        self._height = height
        world = Box(0, 0, 2 * height * scene.columns, height * scene.rows)
        focus = _focus(picture, height, area)
        x, y = self._camera.aim(world, focus, area.width, area.height)
        self._shift = (x - area.x, y - area.y)
        top, left = self.cell_at(area.x, area.y)
        bottom, right = self.cell_at(area.right - 1, area.bottom - 1)
        rows = range(max(top, 0), min(bottom + 1, scene.rows))
        columns = range(max(left, 0), min(right + 1, scene.columns))
        scrolls = world.width > area.width or world.height > area.height

        board = canvas.window(area, (x, y))
        draw_ground(board, look, picture, product(rows, columns), height)
        draw_wash(board, look, picture, product(rows, columns), height)
        if not scrolls:
            is_flush = world.height - self._shift[1] >= room.height
            draw_edge(canvas.window(room, self._shift), look, scene, height, is_flush)
        self._draw_rulers(canvas, look, picture, rows, columns, area)
        if not scrolls:
            board = canvas.window(room, self._shift)  # lets a piece fall across a ruler
        draw_landings(board, look, picture, height)
        draw_trail(board, look, picture.trail, height)
        draw_pieces(board, look, picture, height)
        draw_move_marks(board, look, picture, height)
        draw_marks(board, look, picture, product(rows, columns), height)
        draw_beacon(board, look, picture, height)
        draw_cursor(board, look, picture, height)
        draw_pins(board, look, picture, height)
        if plan_height and (plan := scene.goal_plan):
            right = min(world.right - self._shift[0], area.right)
            beside = Box(0, max(-self._shift[1], 0), right, 0)
            draw_goal_plan(canvas, look, plan, beside, plan_height)
        if scrolls:
            seen = Box(columns.start, rows.start, len(columns), len(rows))
            avoid = focus._replace(x=focus.x - self._shift[0], y=focus.y - self._shift[1])
            draw_minimap(canvas, look, picture, seen, avoid)

    def _draw_rulers(
        self,
        canvas: Canvas,
        look: Look,
        picture: Picture[GridScene],
        rows: range,
        columns: range,
        area: Box,
    ) -> None:
        """They hug the board, and stay at the canvas's edge once it scrolls."""
        height = self._height
        (shift_x, shift_y) = self._shift
        lit = [picture.cursor] if picture.cursor else [cell for _, cell in picture.scene.pieces]
        edge_x = max(-shift_x, area.x) - 1
        edge_y = max(-shift_y, area.y) - 1
        for row in rows:
            y = row * height + (height - 1) // 2 - shift_y
            bright = any(row == cell[0] for cell in lit)
            ink = look["text"] if bright else look.faint("muted", 0.8)
            if y >= area.y:
                canvas.write(edge_x - len(str(row)), y, str(row), ink, bold=bright)
        widest = len(str(columns.stop - 1))
        every = next(n for n in (1, 2, 5, 10) if n * 2 * height > widest)
        for column in columns:
            label = str(column)
            x = column * 2 * height + max(height - (len(label) + 1) // 2, 0) - shift_x
            bright = any(column == cell[1] for cell in lit)
            ink = look["text"] if bright else look.faint("muted", 0.8)
            if column % every == 0 and area.x <= x <= area.right - len(label):
                canvas.write(x, edge_y, label, ink, bold=bright)


def _plan_height(scene: GridScene, area: Box) -> int:
    """Of the cells in the goal's plan: 2 beside a large board, and 0 where it has no room."""
    if width_beside(scene) + 2 * scene.columns > area.width:
        return 0
    spared = area._replace(width=area.width - width_beside(scene, 2))
    return 2 if _best_height(scene, spared) >= 4 else 1


def _best_height(scene: GridScene, area: Box) -> int:
    fitting = min(area.height // scene.rows, area.width // (2 * scene.columns))
    if fitting > 2:  # large cells can spare a margin for a piece to fall into
        fitting = max(min(fitting, (area.width - 2) // (2 * scene.columns)), 2)
    if fitting:
        return max(height for height in CELL_HEIGHTS if height <= fitting)
    # It scrolls anyway, so a lone jumper may as well be drawn large, with its landings in view.
    reach = max((abs(part) for option in scene.moves for part in option.heading), default=0)
    far_too_large = (
        max(scene.rows / max(area.height, 1), 2 * scene.columns / max(area.width, 1)) > 2
    )
    return 2 if scene.jumps and far_too_large and 2 * (2 * reach + 3) <= area.height else 1


def _focus(picture: Picture[GridScene], height: int, area: Box) -> Box:
    """What must stay in view: the cursor, or every piece if they fit, or else the first."""
    if picture.cursor:
        return cell_box(picture.cursor, height)
    boxes = [
        Box(round(column * 2 * height), round(row * height), 2 * height, height)
        for _, (row, column), _ in poses(picture)
    ] or [Box(0, 0, 1, 1)]
    if picture.scene.jumps:
        reach = next(n for n in count(2, -1) if (2 * n + 1) * height <= max(area.height, height))
        return boxes[0].grown(reach * 2 * height, reach * height)
    together = Box.around(boxes)
    fits = together.width <= area.width and together.height <= area.height
    return together if fits else boxes[0]


def grid_view(post: Post, wants_map: bool) -> GridView:
    """A board is drawn at once and in one way, so it has no use for either."""
    return GridView()
