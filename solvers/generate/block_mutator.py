"""Random jams, and edits that add, drop or move a block."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from puzzles.drafts.grid import GridDraft
from puzzles.drafts.joined import JoinedDraft
from puzzles.scene import FLOOR, Cell, Place
from solvers.generate.grid_mutator import GridMutator
from solvers.generate.request import UnmetRequestError

_LINES = (((0, 0), (0, 1)), ((0, 0), (1, 0))) * 3 + (
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (1, 0), (2, 0)),
)
_OTHER_SHAPES = (((0, 0),), ((0, 0),), ((0, 0), (0, 1), (1, 0)), ((0, 0), (1, 0), (1, 1)))
_FILLED = 0.72  # of a fresh board; an emptier one has too many positions
_TRIES = 20  # to find room for a block


class BlockMutator(GridMutator):
    """The kind's first piece is the one that must get out. It stays, as do those with a goal."""

    def fresh(self) -> GridDraft:
        draft = self._blank
        assert isinstance(draft, JoinedDraft)
        rows, columns = self._size()
        if columns < 3:
            raise UnmetRequestError("found no room for the pieces on that board")
        hero = draft.spec.pieces[0].figure.symbol
        pieces = tuple((((rows - 1) // 2, column), hero) for column in (0, 1))
        settings = tuple((key, True) for key, _ in draft.settings)
        draft = replace(draft, rows=rows, columns=columns, pieces=pieces, settings=settings)
        for _ in range(rows * columns):
            if len(draft.pieces) < _FILLED * rows * columns:
                draft = self._with_a_block(draft)
        return draft

    def edited(self, draft: GridDraft, route: Sequence[Place]) -> GridDraft:
        assert isinstance(draft, JoinedDraft)
        spare = self._spare(draft)
        if not spare and draft.goals and self.dice.random() < 0.5:
            return draft.moved(self.dice.pick(draft.pieces)[0], self._any_cell(draft))
        drops, adds = self.dice.pick(((1, 1), (1, 1), (2, 2), (1, 0), (0, 1), (1, 2), (2, 1)))
        adds += len(draft.pieces) < _FILLED * draft.rows * draft.columns
        for _ in range(drops if spare else 0):
            draft = _without(draft, self.dice.pick(spare))
        for _ in range(adds):
            draft = self._with_a_block(draft)
        return draft

    def _spare(self, draft: JoinedDraft) -> list[str]:
        needed = {symbol for _, symbol in draft.goals} or {draft.spec.pieces[0].figure.symbol}
        return [symbol for symbol in draft.symbols if symbol not in needed]

    def _with_a_block(self, draft: JoinedDraft) -> JoinedDraft:
        has_lanes = any(value for _, value in draft.settings)
        symbols = (piece.figure.symbol for piece in draft.spec.pieces[1:])
        symbol = next((each for each in symbols if each not in draft.symbols), None)
        for _ in range(_TRIES if symbol else 0):
            row = self.dice.pick(range(draft.rows))
            column = self.dice.pick(range(draft.columns))
            body = self.dice.pick(_LINES if has_lanes else _LINES + _OTHER_SHAPES)
            cells: list[Cell] = [(row + down, column + right) for down, right in body]
            if symbol and all(draft.holds(at) and draft.symbol_at(at) == FLOOR for at in cells):
                pieces = sorted([*draft.pieces, *((cell, symbol) for cell in cells)])
                return replace(draft, pieces=tuple(pieces))
        return draft

    def finished(self, draft: GridDraft) -> GridDraft:
        """Its other blocks are lettered in reading order, with no letter left out."""
        assert isinstance(draft, JoinedDraft)
        if self.request.origin:
            return draft
        letters = (piece.figure.symbol for piece in draft.spec.pieces[1:])
        names = dict(zip(self._spare(draft), letters, strict=False))
        return replace(draft, pieces=tuple((at, names.get(s, s)) for at, s in draft.pieces))

    def parts(self, draft: GridDraft) -> list[Any]:
        """The symbols of its blocks, and its walls."""
        assert isinstance(draft, JoinedDraft)
        return [*self._spare(draft), *draft.removable()]

    def without(self, draft: GridDraft, part: Any) -> GridDraft | None:
        assert isinstance(draft, JoinedDraft)
        return _without(draft, part) if isinstance(part, str) else draft.without(part)


def _without(draft: JoinedDraft, symbol: str) -> JoinedDraft:
    return replace(draft, pieces=tuple(piece for piece in draft.pieces if piece[1] != symbol))
