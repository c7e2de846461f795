"""Picks moves that may name a piece or a cell, as those of a rules file do."""

from puzzles.grids.notation import HEADINGS
from puzzles.scene import Cell, GridMove, GridScene, along, cell_text, steps_apart
from tui.drawing.picture import Pointer, View
from tui.play.pickers import MovePicker

_LETTERS = {heading: letter for letter, heading in HEADINGS.items()}
_NO_HEADING = (0, 0)


class CellPicker(MovePicker[GridScene]):
    """The arrows do one thing at a time: play, send off the picked piece, or steer a cursor.

    `next_stop` goes through those that the position offers.
    """

    has_arrow_buttons = True

    def __init__(self, scene: GridScene, view: View[GridScene]) -> None:
        self._is_steering = False
        super().__init__(scene, view)

    def arrive(self, scene: GridScene) -> None:
        """A picked piece stays picked, wherever it has gone."""
        was = self.scene
        self.scene = scene
        self._options = {option.move: option for option in scene.moves}
        self._pieces = sorted({o.cell for o in scene.moves if o.cell and any(o.heading)})
        self._cells = [o.cell for o in scene.moves if o.cell and not any(o.heading)]
        self._has_arrows = any(option.cell is None for option in scene.moves)
        if self.cursor and self._pieces and not self._is_steering:
            self._point(self._successor(was, self.cursor))
        elif not (self._is_steering and self._cells):
            self._point(*next(iter(self._stops()), (None, False)))
        self.select(None)

    def _successor(self, was: GridScene, cell: Cell) -> Cell:
        before, now = ({at: figure for figure, at in s.pieces[::-1]} for s in (was, self.scene))

        def unlikeness(other: Cell) -> tuple[bool, bool, int]:
            has_stood_there = other != cell and before.get(other) == now.get(other)
            return now.get(other) != before.get(cell), has_stood_there, steps_apart(other, cell)

        return min(self._pieces, key=unlikeness)

    def _stops(self) -> list[tuple[Cell | None, bool]]:
        """Each as its cursor, and whether the arrows steer that."""
        stops: list[tuple[Cell | None, bool]] = [(None, False)] if self._has_arrows else []
        # The topmost piece first, as that is mostly the player's own.
        first = self.scene.pieces[0].cell if self.scene.pieces else None
        stops += [(cell, False) for cell in sorted(self._pieces, key=lambda cell: cell != first)]
        if self._cells:
            stops.append((self.cursor if self._is_steering else self._cells[0], True))
        return stops

    def _point(self, cursor: Cell | None, is_steering: bool = False) -> None:
        self.cursor = cursor
        self._is_steering = is_steering

    @property
    def has_stops(self) -> bool:
        return len(self._stops()) > 1

    def next_stop(self, by: int) -> None:
        if stops := self._stops():
            here = (self.cursor, self._is_steering)
            self._point(*stops[((stops.index(here) if here in stops else 0) + by) % len(stops)])
            self.select(None)

    @property
    def advice(self) -> str:
        if self._is_steering:
            advice = "Click a cell, or steer with the arrows and press Enter."
        elif self.cursor:
            return "Tab or a click picks a piece, and an arrow moves it. Or drag it."
        else:
            advice = "Press an arrow, or click beside a piece."
        return f"{advice} Tab picks other moves." if self.has_stops else advice

    def select(self, move: str | None) -> None:
        if move and (option := self._options.get(move)):
            self._point(option.cell, bool(option.cell) and not any(option.heading))
        if self._is_steering and self.cursor:
            move = _name(self.cursor, _NO_HEADING)
        super().select(move)

    def arrow(self, heading: Cell) -> str | None:
        if not (self._is_steering and self.cursor):
            return _name(self.cursor, heading)
        onward = self.cursor[0] + heading[0], self.cursor[1] + heading[1]
        self.cursor = onward if self.scene.holds(onward) else self.cursor
        self.select(None)
        return None

    def is_aiming(self, legal: set[str]) -> bool:
        return True

    def hover(self, pointer: Pointer) -> str | None:
        cell = pointer.cell
        pressed = pointer.pressed
        if cell and pressed and pressed in self._pieces:
            return _toward(pressed, cell)
        return self._meant(cell) if cell else None

    def click(self, pointer: Pointer) -> str | None:
        cell = pointer.cell
        pressed = pointer.pressed
        if cell is None:
            return None
        if pressed and pressed != cell and pressed in self._pieces:
            return _toward(pressed, cell)
        if cell in self._pieces and not (cell == self.cursor and cell in self._cells):
            self._point(cell)
            self.select(None)
            return None
        return self._meant(cell)

    def _meant(self, cell: Cell) -> str | None:
        """The move for a click that picks no piece."""
        if cell in self._cells or (self._is_steering and self.scene.holds(cell)):
            return _name(cell, _NO_HEADING)
        if cell in self._pieces or self._is_steering:
            return None
        if self.cursor:
            return _toward(self.cursor, cell)
        arrows = [option for option in self.scene.moves if option.cell is None]
        touching = [option for option in arrows if self._touches(option, cell)]
        if len(touching) == 1:
            return touching[0].move
        move = _toward(self.scene.pieces[0].cell, cell) if self.scene.pieces else None
        return move and move[-1]

    def _touches(self, option: GridMove, cell: Cell) -> bool:
        """Whether this move takes a piece to that cell, or from it."""
        motions = self.scene.motions(option.move)
        return any(m.is_moving and cell in (m.origin, m.destination) for m in motions)


def _name(cell: Cell | None, heading: Cell) -> str:
    return ":".join(filter(None, [cell and cell_text(cell), _LETTERS.get(heading)]))


def _toward(piece: Cell, cell: Cell) -> str | None:
    """The move of that piece, unless the cell is on its diagonal."""
    down = cell[0] - piece[0]
    right = cell[1] - piece[1]
    if abs(down) == abs(right):
        return None
    return _name(piece, max(_LETTERS, key=lambda way: along((down, right), way)))
