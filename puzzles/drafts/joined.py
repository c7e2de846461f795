"""A board being edited, on which the cells of one symbol are one piece."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from puzzles.drafts.grid import GridDraft
from puzzles.errors import RefusedEditError
from puzzles.fields import Fields
from puzzles.grids.board import cells_with, flood, with_symbols
from puzzles.kind import Kind
from puzzles.puzzle import Puzzle
from puzzles.scene import FLOOR, WALL, Cell, GridScene, Piece, Scene, Shape, body_of, offset_between

GOAL_BRUSH = "*"  # on a piece, it makes that place the piece's goal, or takes its goal away
_Cells = tuple[tuple[Cell, str], ...]


def _cells_of(symbol: str, cells: _Cells) -> list[Cell]:
    return [cell for cell, each in cells if each == symbol]


def _without(symbol: str | None, cells: _Cells) -> _Cells:
    return tuple(entry for entry in cells if entry[1] != symbol)


def _with(symbol: str, added: Iterable[Cell], cells: _Cells) -> _Cells:
    return tuple(sorted([*_without(symbol, cells), *((cell, symbol) for cell in added)]))


@dataclass(frozen=True)
class JoinedDraft(GridDraft):
    """`pieces` has every cell of each piece, and `goals` every cell of where some belong."""

    goals: _Cells = ()

    @classmethod
    def of(cls, kind: Kind, puzzle: Puzzle) -> JoinedDraft:
        draft = super().of(kind, puzzle)
        assert isinstance(draft, JoinedDraft)
        fields = Fields(kind.to_fields(puzzle))
        rows = fields.board(key="goal") if "goal" in fields else ()
        goals = ((cell, each) for each in draft.symbols for cell in cells_with(rows, each))
        return replace(draft, goals=tuple(sorted(goals)))

    @property
    def symbols(self) -> list[str]:
        """Those of its pieces, in reading order."""
        return list(dict.fromkeys(symbol for _, symbol in self.pieces))

    def cells_of(self, symbol: str) -> list[Cell]:
        return _cells_of(symbol, self.pieces)

    def goal_at(self, cell: Cell) -> str | None:
        return dict(self.goals).get(cell)

    def scene(self) -> GridScene:
        outlines = (
            Piece(figure._replace(name="goal", art=Shape.OUTLINE), cell)
            for figure, cell in self._joined(self.goals)
        )
        pieces = tuple(self._joined(self.pieces))
        return GridScene(self.rows, self.columns, self.terrain, (*outlines,), pieces, ())

    def _joined(self, cells: _Cells) -> Iterator[Piece]:
        """A symbol whose cells are not yet joined shows as several pieces."""
        left = dict(cells)
        while left:
            first, symbol = next(iter(left.items()))
            part = flood(first, set(_cells_of(symbol, cells)).__contains__)
            yield Piece(self.piece_spec(symbol).figure._replace(body=body_of(part)), first)
            left = {cell: each for cell, each in left.items() if cell not in part}

    def values(self) -> dict[str, object]:
        values = super().values()
        if self.goals:
            blank = [FLOOR * self.columns] * self.rows
            values["goal"] = "\n".join(with_symbols(blank, dict(self.goals)))
        return values

    def painted(self, cell: Cell, symbol: str) -> GridDraft:
        """A goal goes when its piece changes its shape, or when it is itself painted over."""
        if symbol == GOAL_BRUSH:
            return self._with_goal_toggled(cell)
        draft = super().painted(cell, symbol)
        assert isinstance(draft, JoinedDraft)
        if symbol == WALL or (symbol == FLOOR and not self.piece_at(cell)):
            draft = replace(draft, goals=_without(self.goal_at(cell), self.goals))
        return draft._without_misfits()

    def _without_misfits(self) -> JoinedDraft:
        def fits(symbol: str) -> bool:
            return body_of(_cells_of(symbol, self.goals)) == body_of(self.cells_of(symbol))

        fitting = set(filter(fits, {symbol for _, symbol in self.goals}))
        return replace(self, goals=tuple(entry for entry in self.goals if entry[1] in fitting))

    def _with_goal_toggled(self, cell: Cell) -> JoinedDraft:
        symbol = self.piece_at(cell)
        if not symbol:
            if not self.goal_at(cell):
                raise RefusedEditError("put a piece where it belongs, and then make that its goal")
            return replace(self, goals=_without(self.goal_at(cell), self.goals))
        cells = self.cells_of(symbol)
        if cells == _cells_of(symbol, self.goals):
            return replace(self, goals=_without(symbol, self.goals))
        goals = self.goals
        for each in cells:
            goals = _without(self.goal_at(each), goals)
        return replace(self, goals=_with(symbol, cells, goals))

    def moved(self, origin: Cell, destination: Cell) -> GridDraft:
        """The whole piece goes, if it fits there; or else changes places with one of its shape."""
        symbol = self.piece_at(origin)
        if symbol is None:
            return self
        down, right = offset_between(origin, destination)
        before = self.cells_of(symbol)
        after = [(row + down, column + right) for row, column in before]
        if not all(map(self.holds, after)):
            return self
        pieces = _with(symbol, after, self.pieces)
        in_the_way = {self.symbol_at(cell) for cell in after} - {FLOOR, symbol}
        if not in_the_way:
            return replace(self, pieces=pieces)
        other = in_the_way.pop()
        if self.cells_of(other) != after:
            return self
        return replace(self, pieces=_with(other, before, pieces))

    def starting_as(self, scene: Scene) -> GridDraft | None:
        assert isinstance(scene, GridScene)
        cells = ((cell, piece.figure.symbol) for piece in scene.pieces for cell in piece.cells)
        return replace(self, pieces=tuple(sorted(cells)))

    def _remapped(
        self, rows: int, columns: int, terrain: Sequence[str], to: Callable[[int, int], Cell]
    ) -> GridDraft:
        draft = super()._remapped(rows, columns, terrain, to)
        assert isinstance(draft, JoinedDraft)
        goals = [(to(*cell), symbol) for cell, symbol in self.goals if draft.holds(to(*cell))]
        return replace(draft, goals=tuple(sorted(goals)))._without_misfits()

    def parts(self, near: Cell) -> Iterator[Cell]:
        return (cell for cell in super().parts(near) if not self.goal_at(cell))
