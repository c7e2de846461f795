"""Painting a grid."""

from puzzles.drafts.grid import GridDraft
from puzzles.drafts.joined import GOAL_BRUSH
from puzzles.grids.tiles import tile_of
from puzzles.scene import FLOOR, WALL, Cell
from tui.background import Post
from tui.control.commands import command
from tui.drawing.grid.grid_view import GridView
from tui.editor.document import Document
from tui.editor.table import Table
from tui.editor.tool import Brush, Tool


class GridTool(Tool[GridDraft]):
    movable = "piece"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        figures = [piece.figure for piece in self.draft.spec.pieces]
        pieces = [Brush(figure.symbol, figure.name) for figure in figures]
        if self.draft.spec.joins:  # small letters are commands, and 0 is taken for a gap
            pieces = [each for each in pieces if each.key.isupper() or each.key in "123456789"]
            pieces.insert(0, Brush(GOAL_BRUSH, "goal"))
        self.tiles = self.draft.spec.tiles
        tiles = [Brush(symbol, tile_of(symbol).name) for symbol in self.tiles]
        self.brushes = [Brush(WALL, "wall"), Brush(FLOOR, "floor"), *pieces, *tiles]
        self.brush = self.brushes[0]
        self.view = GridView(margin=0)
        if self.draft.pieces:
            self.cursor = self.draft.pieces[0][0]

    def nearest(self, cell: Cell) -> Cell:
        rows = self.draft.rows
        columns = self.draft.columns
        return min(max(cell[0], 0), rows - 1), min(max(cell[1], 0), columns - 1)

    def can_carry(self, cell: Cell) -> bool:
        return self.draft.piece_at(cell) is not None

    def use(self) -> None:
        if self.is_carrying:
            self.settle()
        else:
            self.transform(self.draft.painted(self.cursor, self.brush.key))

    def erase(self) -> None:
        self.transform(self.draft.painted(self.cursor, FLOOR))

    @command
    def resize(self, heading: Cell, by: int) -> None:
        """Make room on one side, or take it away."""
        top, bottom, left, right = (by * (heading == h) for h in ((-1, 0), (1, 0), (0, -1), (0, 1)))
        draft = self.draft.resized(top, bottom, left, right)
        self.cursor = (self.cursor[0] + top, self.cursor[1] + left)
        self.transform(draft)

    def sweep(self, to: Cell) -> None:
        """Terrain fills every cell on the way, around the pieces. A piece is placed and carried."""
        if self.brush.key == GOAL_BRUSH and self.draft.spec.joins:
            return self.go(to)
        if self.brush.key not in WALL + FLOOR + self.tiles and not self.draft.spec.joins:
            self.edit(self.draft.painted(self.cursor, self.brush.key))
            self._carried = (self.draft, self.cursor)
            return self.go(to)
        draft = self.draft
        (row, column) = self.cursor
        length = max(abs(to[0] - row), abs(to[1] - column))
        for along in range(length + 1):
            share = along / length
            cell = round(row + (to[0] - row) * share), round(column + (to[1] - column) * share)
            if not draft.piece_at(cell):
                draft = draft.painted(cell, self.brush.key)
        self.edit(draft)
        return self.go(to)

    def advice(self) -> str:
        if self.brush.key == GOAL_BRUSH and self.draft.spec.joins:
            return "Space makes a piece's place its goal, or takes that away. Then move the piece."
        if symbol := self.draft.piece_at(self.cursor):
            return f"Enter picks up this {self.draft.piece_spec(symbol).figure.name}, or drag it."
        if self.brush.key in self.tiles:
            return f"{self.brush.name.capitalize()}: {tile_of(self.brush.key).rule}"
        return f"Space or a drag paints {self.brush.name}. Or type a symbol."


def grid_tool(document: Document, table: Table, post: Post) -> GridTool:
    """A board has no table, and no map to plan in the background."""
    return GridTool(document)
