"""Picks moves that carry a piece to another cell: by a drag, by two clicks, or by keys."""

from puzzles.scene import Cell, GridMove, GridScene, along, offset_between, steps_apart
from tui.drawing.picture import Pointer
from tui.play.cell_picker import CellPicker

_STILL = (0, 0)


def _end_of(drag: GridMove) -> Cell:
    assert drag.cell
    return drag.cell[0] + drag.heading[0], drag.cell[1] + drag.heading[1]


class DragPicker(CellPicker):
    """The arrows aim the picked piece, or pick another where it can't go that way.

    A piece that has no drags, and every other sort of move, is left to `CellPicker`.
    """

    def arrive(self, scene: GridScene) -> None:
        self._drags = [option for option in scene.moves if option.is_drag]
        self.has_arrow_buttons = len(self._drags) < len(scene.moves)
        super().arrive(scene)

    def _drags_from(self, origin: Cell | None) -> list[GridMove]:
        return [drag for drag in self._drags if drag.cell == origin]

    def _cells_of(self, origin: Cell) -> list[Cell]:
        piece = self.scene.piece_at(origin)
        return piece.cells if piece else [origin]

    def _origin_under(self, cell: Cell | None) -> Cell | None:
        """The cell that the moves of the piece there go by."""
        cells = self._cells_of(cell) if cell else []
        return next((each for each in (cell, *cells) if each in self._pieces), None)

    @property
    def _is_picked(self) -> bool:
        """Whether the keys are for a piece that has drags."""
        return not self._is_steering and bool(self._drags_from(self.cursor))

    @property
    def _has_one_gap(self) -> bool:
        """Whether every move is a step into the same cell, so that an arrow says it all."""
        are_steps = all(steps_apart(drag.heading, _STILL) == 1 for drag in self._drags)
        are_all = len(self._drags) == len(self.scene.moves) > 1
        return are_all and are_steps and len(set(map(_end_of, self._drags))) == 1

    @property
    def advice(self) -> str:
        if self._has_one_gap:
            return "An arrow slides a piece into the gap. Or drag it there."
        if self._is_picked:
            return "Drag a piece, or click it and its place. Or Tab, arrows and Enter."
        return super().advice

    def arrow(self, heading: Cell) -> str | None:
        if self._has_one_gap:
            return next((drag.move for drag in self._drags if drag.heading == heading), None)
        if not self._is_picked:
            return super().arrow(heading)
        assert self.cursor
        drags = {drag.heading: drag.move for drag in self._drags_from(self.cursor)}
        aim = next((offset for offset, move in drags.items() if move == self.selected), _STILL)
        onward = _nearest_toward(aim, heading, [*drags, _STILL])
        if onward is not None and len(drags) == 1 and aim == _STILL:
            return drags[onward]
        if onward is not None:
            self.select(drags.get(onward))
        elif aim == _STILL:
            self._point(_nearest_toward(self.cursor, heading, self._pieces) or self.cursor)
        return None

    def is_aiming(self, legal: set[str]) -> bool:
        return not self._has_one_gap

    def hover(self, pointer: Pointer) -> str | None:
        if self._drags_from(self._origin_under(pointer.pressed)):
            return self._dragged(pointer)
        if self._is_picked and pointer.cell:
            return self._landing_on(pointer.cell)
        return super().hover(self._by_origins(pointer))

    def click(self, pointer: Pointer) -> str | None:
        held = self._origin_under(pointer.pressed)
        if self._drags_from(held) and pointer.pressed != pointer.cell:
            self._point(held)
            self.select(None)
            return self._dragged(pointer)
        if self._is_picked and pointer.cell and pointer.cell not in self._cells:
            move = self._landing_on(pointer.cell)
            if move or not self._origin_under(pointer.cell):
                return move
        return super().click(self._by_origins(pointer))

    def _by_origins(self, pointer: Pointer) -> Pointer:
        """As if each piece had only the cell that its moves go by."""
        cell = pointer.cell
        pressed = self._origin_under(pointer.pressed)
        if cell and pointer.pressed and pressed:
            down, right = offset_between(pointer.pressed, cell)
            return pointer._replace(cell=(pressed[0] + down, pressed[1] + right), pressed=pressed)
        return pointer._replace(cell=self._origin_under(cell) or cell)

    def _dragged(self, pointer: Pointer) -> str | None:
        """The move that ends nearest the pointer, unless staying put is as near."""
        if not (pointer.pressed and pointer.cell):
            return None
        offset = offset_between(pointer.pressed, pointer.cell)
        drags = self._drags_from(self._origin_under(pointer.pressed))
        moves = {_STILL: None} | {drag.heading: drag.move for drag in drags}
        return moves[min(moves, key=lambda heading: steps_apart(heading, offset))]

    def _landing_on(self, cell: Cell) -> str | None:
        """The shortest move of the picked piece that brings it onto this cell."""
        assert self.cursor
        own = self._cells_of(self.cursor)
        offsets = [] if cell in own else [offset_between(each, cell) for each in own]
        drags = [drag for drag in self._drags_from(self.cursor) if drag.heading in offsets]
        if not drags:
            return None
        return min(drags, key=lambda drag: steps_apart(drag.heading, _STILL)).move


def _nearest_toward(origin: Cell, heading: Cell, cells: list[Cell]) -> Cell | None:
    """Of those that lie that way, the nearest among those that are most in line."""

    def distances(cell: Cell) -> tuple[int, int]:
        ahead = along(offset_between(origin, cell), heading)
        return steps_apart(origin, cell) - ahead, ahead

    ranked = sorted((*distances(cell), cell) for cell in cells)
    return next((cell for _, ahead, cell in ranked if ahead > 0), None)
