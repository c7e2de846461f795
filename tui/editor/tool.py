"""What the keys and the mouse do to a draft, as far as grids and graphs agree."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar, cast

from puzzles.drafts.graph import GraphDraft
from puzzles.drafts.grid import GridDraft
from puzzles.errors import RefusedEditError
from puzzles.scene import Cell
from solvers.analysis.par_changes import Part
from tui.control.commands import command
from tui.drawing.picture import Spot, View
from tui.editor.document import Document

DraftT = TypeVar("DraftT", GridDraft, GraphDraft)


class Brush(NamedTuple):
    key: str
    name: str


class Tool(ABC, Generic[DraftT]):
    """A cursor, a brush, and perhaps something carried. Edits may raise `RefusedEditError`."""

    brushes: Sequence[Brush]
    brush: Brush
    movable: str  # what can be carried
    view: View[Any]
    tiles = ""  # the symbols of those that it paints
    in_table = False  # the draft is shown as rows, and not on the board

    def __init__(self, document: Document) -> None:
        self.document = document
        self.cursor: Cell = (0, 0)
        self._gesture = object()
        self._carried: tuple[DraftT, Cell] | None = None  # the draft and place at picking up
        self._pressed: Spot | None = None
        self._dragged = False
        self._outside: Cell | None = None  # where a drag began, if off the board

    @property
    def draft(self) -> DraftT:
        return cast(DraftT, self.document.level.draft)

    @property
    def is_carrying(self) -> bool:
        return self._carried is not None

    @property
    def is_busy(self) -> bool:
        """Whether it is halfway through something."""
        return self.is_carrying

    @property
    def characters(self) -> str:
        """Those that it takes when they are typed."""
        return "".join(brush.key for brush in self.brushes)

    @property
    def part(self) -> Part | None:
        """The cell or road that it points at."""
        return self.cursor

    @property
    def surroundings(self) -> Cell | frozenset[int]:
        """Where the designer is looking."""
        return self.cursor

    def fields(self) -> dict[str, str]:
        """The texts of any fields that are about the cursor's place, by their keys."""
        return {}

    def overlays(self) -> dict[str, Any]:
        """Its own fields of the `Picture`."""
        return {"cursor": self.cursor}

    def catch_up(self) -> None:
        """The draft may have been changed from outside."""
        self._confine()

    @abstractmethod
    def nearest(self, cell: Cell) -> Cell:
        """The closest place that the cursor may go."""

    @abstractmethod
    def can_carry(self, cell: Cell) -> bool: ...

    @command
    @abstractmethod
    def use(self) -> None:
        """Use the brush at the cursor."""

    @command
    @abstractmethod
    def erase(self) -> None: ...

    @abstractmethod
    def advice(self) -> str:
        """What to do next, with empty hands."""

    def guide(self) -> str:
        if self.is_carrying:
            return "Arrows carry it. Enter puts it down, and Esc puts it back."
        return self.advice()

    def settle(self) -> None:
        """Finish whatever is half done. The next edit is a step of its own."""
        self._carried = None
        self._pressed = None
        self._gesture = object()
        self._confine()

    def _confine(self) -> None:
        """Point only at what the draft still has."""
        self.cursor = self.nearest(self.cursor)

    def edit(self, draft: DraftT) -> None:
        self.document.redraft(draft, self._gesture)

    def transform(self, draft: DraftT) -> None:
        self.settle()
        self.edit(draft)
        self.settle()

    @command
    def pick(self, index: int) -> None:
        self.settle()
        self.brush = self.brushes[index % len(self.brushes)]

    @command
    def turn_brush(self, by: int) -> None:
        self.pick(self.brushes.index(self.brush) + by)

    @command
    def typed(self, key: str) -> None:
        """A brush's key picks it and uses it."""
        self.brush = next(brush for brush in self.brushes if brush.key == key)
        self.use()

    @command
    def rotate(self) -> None:
        self.transform(self.draft.rotated())

    @command
    def mirror(self) -> None:
        self.transform(self.draft.mirrored())

    @command
    def zoom(self, by: int) -> None:
        self.view.zoom(by)

    @command
    def step(self, rows: int, columns: int) -> None:
        self.go((self.cursor[0] + rows, self.cursor[1] + columns))

    def go(self, cell: Cell) -> None:
        self.cursor = self.nearest(cell)
        if self._carried:
            self.edit(self._carried[0].moved(self._carried[1], self.cursor))

    @command
    def grab(self) -> None:
        """Pick up or put down."""
        was_carrying = self.is_carrying
        self.settle()
        if not was_carrying:
            if not self.can_carry(self.cursor):
                raise RefusedEditError(f"there is no {self.movable} here to pick up")
            self._carried = (self.draft, self.cursor)

    def cancel(self) -> bool:
        """Put back what is carried. False if there was nothing to cancel."""
        if not self._carried:
            return False
        self.go(self._carried[1])
        self.settle()
        return True

    @command
    def press(self, spot: Spot) -> None:
        if self.nearest(spot.cell) != spot.cell and spot.road is None:
            self._outside = spot.cell
            return
        self._outside = None
        self.go(spot.cell)
        if self._carried:
            self.settle()
        else:
            self._pressed = spot
            self._dragged = False
            self._gesture = object()

    @command
    def drag(self, spot: Spot) -> None:
        if self._outside and self.nearest(spot.cell) == spot.cell:
            self.press(Spot(self.nearest(self._outside)))
        if not self._pressed or self.nearest(spot.cell) == self.cursor:
            return
        if not self._dragged and self.can_carry(self.cursor) and self.drags_carry:
            self._carried = (self.draft, self.cursor)
        self._dragged = True
        if self._carried:
            self.go(spot.cell)
        else:
            self.sweep(self.nearest(spot.cell))

    @command
    def release(self, spot: Spot) -> None:
        self.drag(spot)
        pressed = self._pressed
        self._pressed = None
        self._outside = None
        if pressed and not self._dragged:
            self.click(pressed)
        elif pressed:
            self.end_sweep()

    @command
    def rub(self, spot: Spot) -> None:
        self.settle()
        if self.nearest(spot.cell) == spot.cell:
            self.go(spot.cell)
            self.erase()

    @command
    def backspace(self) -> None:
        self.erase()

    @property
    def drags_carry(self) -> bool:
        return True

    def click(self, spot: Spot) -> None:
        self.use()

    def sweep(self, to: Cell) -> None:
        """Drag the brush from the cursor to here."""
        self.go(to)

    def end_sweep(self) -> None:
        self.settle()
