"""Random boards, and edits that move their walls, tiles and pieces about."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from puzzles.drafts.grid import GridDraft
from puzzles.drafts.pack import blank_draft
from puzzles.grids.board import cells_with, with_symbols
from puzzles.grids.tiles import CRACK, FIRE, PLATE
from puzzles.scene import FLOOR, WALL, Cell, Place
from solvers.generate.mutators import Dice, Mutator
from solvers.generate.request import LevelRequest, UnmetRequestError

_LEAST_SIDE = 3
_MOST_TILES = {CRACK: 3, FIRE: 2, PLATE: 2}  # more would only multiply the positions
_SAVED_BY_AN_IDEA = (2, 2, 2, 1)  # cells of a side, by grade
_TILES_AT_FIRST = 2  # of each idea
_STARTS_AT_FULL_SIZE = 200  # for a rules file, whose boards may have to be smaller
_EDGES = ("top", "bottom", "left", "right")


class GridMutator(Mutator[GridDraft]):
    """It paints with the wanted ideas' tiles, and with those of any level that it starts from.

    A rules file has no cast, so its pieces are guessed, and are painted like tiles.
    """

    def __init__(self, request: LevelRequest, dice: Dice) -> None:
        super().__init__(request, dice)
        blank = blank_draft(request.kind)
        assert isinstance(blank, GridDraft)
        self._blank = blank
        self._ideas = request.wanted_ideas
        self._symbols = [piece.figure.symbol for piece in blank.spec.pieces]
        self._guesses = bool(request.kind.rules_file)
        self._starts = 0
        self._good_size: tuple[int, int] | None = None  # of a board that could be won
        held = request.origin.tiles if request.origin else ""
        brushes = (part for idea in self._ideas for part in (idea.symbols, idea.partners))
        self._brushes = [each for each in (*brushes, held) if each and each[0] in blank.spec.tiles]

    def _size(self) -> tuple[int, int]:
        """An idea does some of the work of a larger board, and a small one is solved sooner."""
        request = self.request
        side = self._blank.spec.sides[request.grade]
        if self._ideas:
            side = max(side - _SAVED_BY_AN_IDEA[request.grade], 4)
        if self._guesses and self._starts > _STARTS_AT_FULL_SIZE:
            side = self.dice.pick(range(_LEAST_SIDE, side + 1))
        side += min(max((request.par or 0) - 16, 0) // 6, 12)
        return request.size or self._good_size or (side, side)

    def _cast(self, cells: int) -> str:
        spec = self._blank.spec
        if self._guesses:
            several = self.dice.pick((2, 2, 3, 3, 4, cells // 3))
            counts = self.dice.pick(((1,), (0, 1, several), (1, several)))
            return "".join(symbol * self.dice.pick(counts) for symbol in self._symbols)[:cells]
        usual = spec.casts[self.request.grade] if spec.casts else "".join(self._symbols)
        if not self._ideas:
            return usual
        names = {name for idea in self._ideas for name in (idea.name, idea.companion)}
        return (spec.least_cast or usual) + "".join(i.cast for i in spec.ideas if i.name in names)

    def fresh(self) -> GridDraft:
        """A guess may have wall in all but a corner: that is more often won, and edits open it."""
        dice = self.dice
        self._starts += 1
        rows, columns = self._size()
        whole = max(rows, columns)
        reach = dice.pick((3, 4, whole, whole)) if self._guesses else whole
        free = [cell for cell in product(range(rows), range(columns)) if max(cell) < reach]
        cast = self.request.pieces or self._cast(len(free))
        if len(free) < len(cast):
            raise UnmetRequestError("found no room for the pieces on that board")
        pieces = {free.pop(dice.pick(range(len(free)))): symbol for symbol in cast}
        density = dice.pick((0, 0.15, 0.2, 0.3) if self._guesses else (0.15, 0.25, 0.35))
        floor = {*pieces, *(cell for cell in free if dice.random() >= density)}
        draft = replace(self._blank, rows=rows, columns=columns, pieces=(*sorted(pieces.items()),))
        if len(floor) < rows * columns:
            terrain = with_symbols([WALL * columns] * rows, dict.fromkeys(floor, FLOOR))
            draft = replace(draft, terrain=terrain)
        return self.furnished(draft)

    def furnished(self, draft: GridDraft) -> GridDraft:
        """With some of each idea that it lacks."""
        dice = self.dice
        for idea in (idea for idea in self._ideas if not draft.lacking(idea)):
            if idea.allowance:
                draft = draft.with_setting(idea.allowance, dice.pick((1, 1, 2)))
            tiles = [dice.pick(part) for part in (idea.symbols, idea.partners) if part]
            for symbol in idea.cast or tiles * _TILES_AT_FIRST:
                free = [at for at in draft.parts((0, 0)) if draft.symbol_at(at) in FLOOR + WALL]
                draft = draft.painted(dice.pick(free), symbol) if free else draft
        return draft

    def _any_cell(self, draft: GridDraft) -> Cell:
        return self.dice.pick(range(draft.rows)), self.dice.pick(range(draft.columns))

    def edited(self, draft: GridDraft, route: Sequence[Place]) -> GridDraft:
        dice = self.dice
        if self._guesses:
            self._good_size = (draft.rows, draft.columns)
            if not draft.pieces or dice.random() < 0.1:
                return draft.painted(self._any_cell(draft), dice.pick([FLOOR, *self._symbols]))
        if self._brushes and dice.random() < 0.4:
            return self._with_a_tile(draft, route)
        for _ in range(dice.pick((1, 1, 2, 2 + draft.rows * draft.columns // 100))):
            cell = self._any_cell(draft)
            if draft.piece_at(cell) or dice.random() < 0.15:
                draft = draft.moved(dice.pick(draft.pieces)[0], cell)
            else:
                draft = draft.toggled(cell)
        return draft

    def _with_a_tile(self, draft: GridDraft, route: Sequence[Place]) -> GridDraft:
        """A tile bites soonest where the route goes, and most of all where it goes twice.

        If there are enough of its sort, one of them moves here.
        """
        dice = self.dice
        free = [cell for cell in route if not isinstance(cell, int) and not draft.piece_at(cell)]
        likely = [cell for cell in free if free.count(cell) > 1] or free
        cell = dice.pick(likely) if likely and dice.random() < 0.6 else self._any_cell(draft)
        if draft.piece_at(cell):
            return draft.moved(cell, self._any_cell(draft))
        symbol = dice.pick(dice.pick(self._brushes))
        others = list(cells_with(draft.terrain, symbol))
        if len(others) >= _MOST_TILES.get(symbol, draft.rows * draft.columns):
            draft = draft.without(dice.pick(others))
        return draft.painted(cell, symbol)

    def keeps_the_cast(self, draft: GridDraft, restarted: GridDraft) -> bool:
        return len(restarted.pieces) == len(draft.pieces)

    def parts(self, draft: GridDraft) -> list[Any]:
        """Cells; and after them the edges, if the board's size was left open."""
        edges = () if self.request.size or self.request.origin else _EDGES
        guessed = [cell for cell, _ in draft.pieces if self._guesses]
        return [*draft.removable(), *guessed, *edges]

    def without(self, draft: GridDraft, part: Any) -> GridDraft | None:
        if part not in _EDGES:
            return draft.without(part)
        if min(draft.rows, draft.columns) <= _LEAST_SIDE:
            return None
        smaller = draft.resized(**{part: -1})
        return smaller if self.keeps_the_cast(draft, smaller) else None
