"""The questions that a graph's text leaves open, over a preview of the maze."""

from functools import partial
from typing import Any, cast

from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Checkbox, Input, RadioButton, RadioSet

from puzzles.errors import AmbiguousGraphError, InputError
from puzzles.level import Level
from puzzles.readers.flags import Flags, Layout
from puzzles.registry import GRAPH
from puzzles.text import printable
from solvers.solver import Solution, Solver, Status
from tui.background import Background
from tui.control.requests import AskEnds
from tui.drawing.maze_view import MazeView
from tui.drawing.picture import Frame, Picture
from tui.widgets.board import Board
from tui.widgets.dialogs import Dialog, button
from tui.widgets.keys import Key, bindings
from tui.widgets.text import Words

_BOXES = {"Start": "the first room", "End": "the last room", "Traps": "none, or 2,5"}


class _Tick(Checkbox):
    """Enter plays, as the button says, where it would have taken the tick back."""

    BINDINGS = bindings((Key("enter", "screen.accept"),))


class EndsDialog(Dialog[Flags]):
    """Gives flags with which the text reads."""

    def __init__(self, request: AskEnds) -> None:
        self._read, self._reading = request.read, Background(self.call_later, self._refuse)
        self._boxes = [Input(placeholder=usual, compact=True) for usual in _BOXES.values()]
        self._both_ways = _Tick("Roads run both ways", compact=True)
        self._layouts, self._layout_names = RadioSet(compact=True), list[Layout]()
        self._board, self._message = Board(), Words("Reading…", id="message")
        self._is_readable = self._is_accepted = False
        pairs = zip(map(Words, _BOXES), self._boxes, strict=True)
        ends = Horizontal(*(part for pair in pairs for part in pair), id="ends")
        body = [ends, self._both_ways, self._layouts, self._board, self._message]
        buttons = [button("Play  enter", "accept", True), button("Cancel  esc")]
        super().__init__("Open a graph", body, buttons)

    @property
    def _flags(self) -> Flags:
        start, end, traps = (box.value.strip() or None for box in self._boxes)
        at = self._layouts.pressed_index
        layout = self._layout_names[at] if at >= 0 else None
        return Flags(GRAPH, None, start, end, traps, self._both_ways.value, layout)

    def _preview(self) -> None:
        self._is_readable = False
        self._reading.run(partial(lambda flags, _: self._read(flags), self._flags), self._show)

    on_mount = on_input_changed = on_checkbox_changed = on_radio_set_changed = _preview

    def on_unmount(self) -> None:
        self._reading.cancel()

    def _show(self, level: Level) -> None:
        self._is_readable = True
        if self._is_accepted:
            return self.action_accept()
        view = MazeView(lambda work: self.call_later(self._redraw_after, work), wants_map=True)
        self._board.show(Frame(view, Picture[Any](level.puzzle.scene(level.puzzle.start))))
        reading = Content(printable(f"Read as {level.reading}."))
        self._message.say(reading)
        return self._reading.run(
            lambda budget: Solver(level.puzzle).solve(budget=budget),
            lambda solution: self._message.say(reading + _outlook(solution)),
        )

    def _redraw_after(self, work: Any) -> None:
        work()
        self._board.show(self._board.frame)

    def _refuse(self, error: Exception) -> None:
        self._is_accepted, text = False, str(error)
        if isinstance(error, AmbiguousGraphError):
            text = "The text can be read in two ways. Choose one."
            if not self._layout_names:
                self._layout_names = cast(list[Layout], list(error.readings))
                ways = (RadioButton(Content(printable(way))) for way in error.readings.values())
                self._layouts.mount_all(ways)
                self._layouts.add_class("-asked").focus()
        elif not isinstance(error, InputError):
            text = f"It could not be read: {error!r}"
        self._message.say(Content.styled(text, "bold $text-error"))

    def action_accept(self) -> None:
        self._is_accepted = self._reading.busy
        if self._is_readable and self.is_current:
            self.dismiss(self._flags)

    on_input_submitted = action_accept


def _outlook(solution: Solution) -> Content:
    """Roads that were meant to run both ways mostly show as no route."""
    if solution.status is Status.UNSOLVABLE:
        return Content.styled("\nNo route leads to the end.", "bold $text-warning")
    return Content("" if solution.cost is None else f"\nPar {solution.cost:,}.")
