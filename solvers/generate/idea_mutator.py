"""Random boards that hold some ideas, and edits that move those about."""

from puzzles.drafts.grid import GridDraft
from puzzles.scene import FLOOR, WALL
from puzzles.spec import GridSpec
from solvers.generate.mutators import Dice, GridMutator
from solvers.generate.request import Request

_EDITS_AT_A_SMALL_SIZE = 1_000
_TILES_AT_FIRST = 2  # of each idea


class IdeaMutator(GridMutator):
    """It paints with the wanted ideas' tiles, and with those of any level that it starts from."""

    def __init__(self, request: Request, dice: Dice) -> None:
        super().__init__(request, dice)
        spec, self._ideas = GridDraft(request.kind).spec, request.wanted_ideas
        self._edits = 0
        held = request.origin.tiles if request.origin else ""
        brushes = (part for idea in self._ideas for part in (idea.symbols, idea.partners))
        self._brushes = [brush for brush in (*brushes, held) if brush and brush[0] in spec.tiles]

    def _side(self, spec: GridSpec) -> int:
        """An idea does some of the work of a larger board, so the first tries are smaller."""
        return spec.sides[max(self.request.grade - (self._edits < _EDITS_AT_A_SMALL_SIZE), 0)]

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
        dice, self._edits = self.dice, self._edits + 1
        if not self._brushes or dice.random() < 0.6:
            return super().edited(draft)
        for _ in range(dice.pick((1, 1, 2))):
            cell = dice.pick(range(draft.rows)), dice.pick(range(draft.columns))
            if not draft.piece_at(cell):
                draft = draft.painted(cell, dice.pick(dice.pick(self._brushes)))
        return draft
