"""Asking the generator for a puzzle, and waiting for it."""

from collections.abc import Callable

from textual import events
from textual.containers import Horizontal
from textual.content import Content

from puzzles.errors import InputError
from puzzles.level import Level
from puzzles.puzzle import Puzzle
from solvers.budget import Budget
from solvers.generate.request import UnmetRequestError
from tui.background import Background
from tui.control.controller import failure_notice
from tui.generator.choices import Choices
from tui.widgets.dialogs import Dialog, button
from tui.widgets.keys import Key, arrow_keys, bindings
from tui.widgets.text import MUTED, Words, clickable
from tui.wording.phrases import progress_bar, sentence


class NewPuzzle(Dialog[Choices]):
    """Asks what to make. Brackets mark each choice, as a dot would differ only in colour."""

    AUTO_FOCUS = ""
    BINDINGS = bindings((*arrow_keys("step"), Key("enter,n", "make")), priority=True)

    def __init__(self, choices: Choices, origin: Puzzle | None) -> None:
        self._choices = choices
        self._origin = origin
        self._row = 0
        self._lines = [(Words(), Words(id="options")) for _ in choices]
        rows = [Horizontal(*line, classes="choice") for line in self._lines]
        buttons = [button("Make it  enter", "make", is_main=True), button("Cancel  esc")]
        super().__init__("New puzzle", rows, buttons)

    def on_mount(self) -> None:
        self._draw()

    def _draw(self) -> None:
        for row, (name, options) in enumerate(self._choices.rows(self._origin)):
            is_here = row == self._row
            label = f"{'►' if is_here else ' '} {name}"
            self._lines[row][0].say(Content.styled(label, "bold" if is_here else MUTED))
            faces = (self._face(row, at, text) for at, text in enumerate(options))
            self._lines[row][1].say(Content("").join(faces))

    def _face(self, row: int, at: int, text: str) -> Content:
        face = Content(f" {text} ")
        if at == self._choices[row]:
            face = Content.styled(f"[{text}]", "bold $text-accent on $accent 20%")
        return clickable(face, f"screen.choose({row}, {at})")

    def action_step(self, rows: int, columns: int) -> None:
        row = min(max(self._row + rows, 0), len(self._lines) - 1)
        options = self._choices.rows(self._origin)[row][1]
        self.action_choose(row, (self._choices[row] + columns) % len(options))

    def action_choose(self, row: int, option: int) -> None:
        self._row, self._choices = row, self._choices.choosing(row, option, self._origin)
        self._draw()

    def action_make(self) -> None:
        self.dismiss(self._choices)


class Making(Dialog[Level]):
    """Shows the generator's progress, and answers with its level."""

    AUTO_FOCUS = ""  # a doubled Enter must not cancel it

    def __init__(self, title: str, make: Callable[[Budget], Level]) -> None:
        self._make = make
        self._status = Words("Making it…")
        super().__init__(title, [self._status], [button("Cancel  esc")])
        self._background = Background(self.call_later, self._failed)
        self.typed_ahead: list[events.Key] = []  # for the puzzle that is being made

    def on_key(self, event: events.Key) -> None:
        is_doubled_enter = event.key == "enter" and not self.typed_ahead
        if self._background.busy and event.key != "escape":
            event.stop()
            event.prevent_default()
            if not is_doubled_enter:
                self.typed_ahead.append(event)

    def on_mount(self) -> None:
        self.set_interval(0.1, self._show_progress)
        self._background.run(self._make, lambda made: self.call_later(self._done, made), wait=False)

    def _show_progress(self) -> None:
        if progress := self._background.progress:
            bar = progress_bar(progress.share, 24)
            self._status.say(f"Making it… {bar} {progress.states:,} positions")

    def _done(self, made: Level) -> None:
        if self.app.screen is self:
            self.dismiss(made)

    def _failed(self, error: Exception) -> None:
        if type(error) is InputError:
            self._status.say(sentence(error.cause))
        elif isinstance(error, UnmetRequestError):
            self._status.say(sentence(f"the generator {error}"))
        else:
            self._status.say(" ".join(failure_notice(error)[:2]))

    def on_unmount(self) -> None:
        self._background.cancel()
