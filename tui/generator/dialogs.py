"""Asking the generator for a puzzle, and waiting for it."""

from collections.abc import Callable

from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import RadioButton, RadioSet

from puzzles.level import Level
from solvers.budget import Budget
from solvers.generate.request import UnmetRequestError
from tui.background import Background
from tui.control.controller import failure_notice
from tui.generator.choices import Choices
from tui.widgets.dialogs import Dialog, button
from tui.widgets.keys import Key, arrow_keys, bindings
from tui.widgets.text import MUTED, Words
from tui.wording.phrases import progress_bar, sentence


class Option(RadioButton):
    """Brackets mark the chosen one, as a dot would differ only in colour."""

    def render(self) -> Content:
        return Content(f"[{self.label}]" if self.value else f" {self.label} ")

    def get_content_width(self, *_: object) -> int:
        return self.label.cell_length + 2


class NewPuzzle(Dialog[Choices]):
    """Asks for a kind, a difficulty and a size."""

    AUTO_FOCUS = ""
    BINDINGS = bindings((*arrow_keys("step"), Key("enter,n", "make")), priority=True)

    def __init__(self, choices: Choices) -> None:
        self._choices, self._row = choices, 0
        self._names = [Words() for _ in choices]
        self._sets = [
            RadioSet(*(Option(Content(each), at == chosen) for at, each in enumerate(options)))
            for (_, options), chosen in zip(choices.rows(), choices, strict=True)
        ]
        rows = [
            Horizontal(*row, classes="choice") for row in zip(self._names, self._sets, strict=True)
        ]
        buttons = [button("Make it  enter", "make", is_main=True), button("Cancel  esc")]
        super().__init__("New puzzle", rows, buttons)

    def on_mount(self) -> None:
        self._label()

    def _label(self) -> None:
        for at, (name, options) in enumerate(self._choices.rows()):
            is_here = at == self._row
            label = f"{'►' if is_here else ' '} {name}"
            self._names[at].say(Content.styled(label, "bold" if is_here else MUTED))
            for option, text in zip(self._sets[at].query(Option), options, strict=True):
                option.label = Content(text)

    def action_step(self, rows: int, columns: int) -> None:
        self._row = min(max(self._row + rows, 0), len(self._sets) - 1)
        options = list(self._sets[self._row].query(Option))
        options[(self._choices[self._row] + columns) % len(options)].value = True
        self._label()

    def on_radio_set_changed(self, event: RadioSet.Changed) -> None:
        self._row = self._sets.index(event.radio_set)
        self._choices = Choices(*(each.pressed_index for each in self._sets))
        event.pressed.scroll_visible(animate=False)
        self._label()

    def action_make(self) -> None:
        self.dismiss(self._choices)


class Making(Dialog[Level]):
    """Shows the generator's progress, and answers with its level."""

    AUTO_FOCUS = ""  # a doubled Enter must not cancel it

    def __init__(self, title: str, make: Callable[[Budget], Level]) -> None:
        self._make, self._status = make, Words("Making it…")
        super().__init__(title, [self._status], [button("Cancel  esc")])
        self._background = Background(self.call_later, self._failed)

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
        if isinstance(error, UnmetRequestError):
            self._status.say(sentence(f"the generator {error}"))
        else:
            self._status.say(" ".join(failure_notice(error)[:2]))

    def on_unmount(self) -> None:
        self._background.cancel()
