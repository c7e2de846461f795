"""Random boards that hold some ideas, and edits that move those about."""

from collections.abc import Sequence

from puzzles.drafts.grid import GridDraft
from puzzles.grids.board import cells_with
from puzzles.grids.tiles import CRACK, FIRE, PLATE
from puzzles.scene import FLOOR, WALL, Cell
from puzzles.spec import GridSpec
from solvers.generate.mutators import Dice, GridMutator
from solvers.generate.request import LevelRequest

_EDITS_AT_A_SMALL_SIZE = 1_000
_LEAST_SIDE = 4
_MOST_TILES = {CRACK: 3, FIRE: 2, PLATE: 2}  # more would only multiply the positions
_TILES_AT_FIRST = 2  # of each idea


class IdeaMutator(GridMutator):
    """It paints with the wanted ideas' tiles, and with those of any level that it starts from."""

    def __init__(self, request: LevelRequest, dice: Dice) -> None:
        super().__init__(request, dice)
        spec = GridDraft(request.kind).spec
        self._ideas = request.wanted_ideas
        self._edits = 0
        held = request.origin.tiles if request.origin else ""
        brushes = (part for idea in self._ideas for part in (idea.symbols, idea.partners))
        self._brushes = [brush for brush in (*brushes, held) if brush and brush[0] in spec.tiles]

    def _side(self, spec: GridSpec) -> int:
        """An idea does some of the work of a larger board, and a small one is solved sooner."""
        smaller = 2 if self._edits < _EDITS_AT_A_SMALL_SIZE else 1
        return max(spec.sides[self.request.grade] - smaller, _LEAST_SIDE)

    def _cast(self, spec: GridSpec) -> str:
        names = {name for idea in self._ideas for name in (idea.name, idea.companion)}
        base = spec.least_cast or super()._cast(spec)
        return base + "".join(idea.cast for idea in spec.ideas if idea.name in names)

    def fresh(self) -> GridDraft:
        return self.furnished(super().fresh())

    def furnished(self, draft: GridDraft) -> GridDraft:
        """With some of each idea that it lacks."""
        dice = self.dice
        for idea in (idea for idea in self._ideas if not draft.lacking(idea)):
            if idea.allowance:
                draft = draft.with_setting(idea.allowance, dice.pick((1, 1, 2)))
            tiles = [dice.pick(part) for part in (idea.symbols, idea.partners) if part]
            for symbol in idea.cast or tiles * _TILES_AT_FIRST:
                free = [
                    cell for cell in draft.parts((0, 0)) if draft.symbol_at(cell) in FLOOR + WALL
                ]
                draft = draft.painted(dice.pick(free), symbol) if free else draft
        return draft

    def edited(self, draft: GridDraft) -> GridDraft:
        dice = self.dice
        self._edits = self._edits + 1
        if not self._brushes or dice.random() < 0.6:
            return super().edited(draft)
        for _ in range(dice.pick((1, 1, 2))):
            cell = dice.pick(range(draft.rows)), dice.pick(range(draft.columns))
            if not draft.piece_at(cell):
                draft = self._with_tile(draft, cell)
        return draft

    def edited_along(self, draft: GridDraft, route: Sequence[Cell]) -> GridDraft:
        """A tile bites soonest where the route goes, and most of all where it goes twice."""
        dice = self.dice
        free = [cell for cell in route if not draft.piece_at(cell)]
        cells = [cell for cell in free if free.count(cell) > 1] or free
        if not (self._brushes and cells) or dice.random() < 0.7:
            return self.edited(draft)
        return self._with_tile(draft, dice.pick(cells))

    def _with_tile(self, draft: GridDraft, cell: Cell) -> GridDraft:
        """If there are enough of its sort, one of them moves here."""
        symbol = self.dice.pick(self.dice.pick(self._brushes))
        others = list(cells_with(draft.terrain, symbol))
        if len(others) >= _MOST_TILES.get(symbol, draft.rows * draft.columns):
            draft = draft.without(self.dice.pick(others))
        return draft.painted(cell, symbol)
