"""A maze's picture, on which the player picks the walls, the start and the end."""

from collections import Counter
from typing import Any

from textual.content import Content

from puzzles.errors import UnsettledError
from puzzles.readers.flags import Flags
from puzzles.readers.given import Sketch
from puzzles.readers.mazes.sketch import likely_walls, scene_of
from puzzles.registry import MAZE
from puzzles.scene import Cell, cell_text
from puzzles.text import printable
from tui.control.notice import Offer
from tui.control.requests import AskFlags
from tui.drawing.grid.grid_view import GridView
from tui.drawing.picture import Frame, Mark, Picture
from tui.open_dialog.preview import WARNING, Attempt, PreviewDialog, complaint, reading_of
from tui.widgets.board import Board
from tui.widgets.keys import ZOOM, Key, arrow_keys, bindings
from tui.widgets.text import BUTTON_STYLE, MUTED, Words, clickable, offers_text

_PICKS = (
    Key("s", "screen.pick('start')", "Start here"),
    Key("e", "screen.pick('end')", "End here"),
    Key("w", "screen.pick('wall')", "Wall or floor"),
)
_MOST_SYMBOLS = 8  # in the row of them
_MOST_MARKS = 5_000


class MazePreview(PreviewDialog):
    """The arrows or a click move a cursor, and each pick is of the cell under it."""

    AUTO_FOCUS = ""
    BINDINGS = bindings((*_PICKS, *ZOOM, Key("enter", "accept"))) + bindings(
        arrow_keys("move"), priority=True
    )

    def __init__(self, request: AskFlags) -> None:
        first = request.flags
        self._flags = Flags(MAZE, start=first.start, end=first.end, walls=first.walls)
        self._sketch: Sketch | None = None
        self._symbols: list[str] = []  # the commonest first
        self._marks: dict[Cell | int, Mark] = {}
        self._cursor = (0, 0)
        self._view = GridView()
        self._legend = Words()
        offers = [Offer("arrows", "Move", "")] + [Offer(k.name, k.label, k.action) for k in _PICKS]
        super().__init__(request, [self._legend, Words(offers_text(offers, 76))])

    @property
    def flags(self) -> Flags:
        return self._flags

    def _change(self, **flags: Any) -> None:
        self._flags = self._flags._replace(**flags)
        self.read_again()

    def show(self, attempt: Attempt) -> Content:
        level, error, choices = attempt
        sketch = choices.sketch
        if not sketch:
            assert error
            return complaint(error)
        counts = Counter("".join(sketch.rows))
        if not self._sketch:
            self._symbols = [symbol for symbol, _ in counts.most_common()]
            self._cursor = (len(sketch.rows) // 2, len(sketch.rows[0]) // 2)
            if len(sketch.rows) > 15 and sketch.start:
                self._cursor = (sketch.start[0], max(sketch.start[1] - 1, 0))
        self._sketch = sketch
        self._marks = _marks_of(sketch, self._symbols[2:], counts)
        self._draw()
        if level:
            return reading_of(level)
        assert error
        if isinstance(error, UnsettledError) and self._flags.walls is None:
            self.call_later(self._change, walls=likely_walls(sketch))  # the picture shows it
        if not sketch.start:
            return Content.styled("Move to the start, and press s.", WARNING)
        if not sketch.ends:
            return Content.styled("Move to the end, and press e.", WARNING)
        return complaint(error)

    def _draw(self) -> None:
        if not (sketch := self._sketch):
            return
        picture = Picture[Any](scene_of(sketch), cursor=self._cursor, marks=self._marks)
        self.board.show(Frame(self._view, picture))
        entries = []
        for at, symbol in enumerate(self._symbols[:_MOST_SYMBOLS]):
            is_wall = symbol in sketch.walls
            name = "space" if symbol == " " else printable(symbol)
            entry = Content.assemble(
                (f" {name} ", BUTTON_STYLE), (" wall", "bold") if is_wall else (" floor", MUTED)
            )
            if symbol not in _end_symbols(sketch) or at < 2:
                entries.append(clickable(entry, f"screen.turn({at})"))
        self._legend.say(Content("  ").join(entries))

    def _go_to(self, row: int, column: int) -> None:
        rows = self._sketch.rows if self._sketch else ()
        if 0 <= row < len(rows) and 0 <= column < len(rows[0]):
            self._cursor = (row, column)
            self._draw()

    def action_move(self, down: int, right: int) -> None:
        self._go_to(self._cursor[0] + down, self._cursor[1] + right)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        if event.clicked and event.pointer.cell:
            self._go_to(*event.pointer.cell)

    def action_zoom(self, by: int) -> None:
        self._view.zoom(by)
        self._draw()

    def action_pick(self, what: str) -> None:
        """Makes the cursor's cell the start or the end, or turns its symbol."""
        if not self._sketch:
            return
        symbol = self._sketch.rows[self._cursor[0]][self._cursor[1]]
        if what == "wall":
            self.action_turn(self._symbols.index(symbol))
        elif symbol in self._sketch.walls:
            self.message.say(Content.styled(f"The {what} can't be in a wall.", WARNING))
        else:
            self._change(**{what: cell_text(self._cursor)})

    def action_turn(self, index: int) -> None:
        """Turns a symbol from wall to floor, or back. Of just two, the other turns as well."""
        if self._sketch:
            turned = self._symbols if len(self._symbols) == 2 else self._symbols[index]
            self._change(walls="".join(sorted(set(self._sketch.walls) ^ set(turned))))


def _end_symbols(sketch: Sketch) -> set[str]:
    cells = [*sketch.ends, *([sketch.start] if sketch.start else [])]
    return {sketch.rows[row][column] for row, column in cells}


def _marks_of(sketch: Sketch, rare: list[str], counts: Counter[str]) -> dict[Cell | int, Mark]:
    """The rarer symbols stay in view on the floor, as they may have been meant as something."""
    shown = {
        each for each in rare if each not in sketch.walls + " ." and counts[each] < _MOST_MARKS
    }
    return {
        (row, column): Mark(printable(symbol), "chosen")
        for row, text in enumerate(sketch.rows)
        if shown.intersection(text)
        for column, symbol in enumerate(text)
        if symbol in shown and (row, column) != sketch.start and (row, column) not in sketch.ends
    }
