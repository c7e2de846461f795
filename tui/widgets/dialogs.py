"""Small dialogs: a question with buttons, a line to type, and text to copy."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from puzzles.text import printable
from tui.widgets.keys import Key, bindings
from tui.widgets.text import Words

_Answer = TypeVar("_Answer")
_MOST_SHOWN = 20_000  # characters


class Dialog(ModalScreen[_Answer | None]):
    CSS_PATH = Path(__file__).with_suffix(".tcss")  # for subclasses anywhere
    BINDINGS = bindings(
        (
            Key("escape", "dismiss"),
            Key("left", "app.focus_previous"),
            Key("right", "app.focus_next"),
        )
    )


class Question(Dialog[str]):
    """Gives the label of the button pressed, or None. The first button has the focus."""

    def __init__(self, title: str, text: str, answers: Sequence[str]) -> None:
        super().__init__()
        self._title, self._text, self._answers = title, text, answers

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog small") as dialog:
            dialog.border_title = self._title
            yield Words(printable(self._text))
            with Horizontal(id="buttons"):
                for answer in self._answers:
                    yield Button(Content(answer), name=answer, compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.name)


class SaveAs(Dialog[str]):
    def __init__(self, suggestion: str, complaint: str = "") -> None:
        super().__init__()
        self._path = Input(printable(suggestion), compact=True)
        self._complaint = complaint

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog small") as dialog:
            dialog.border_title = "Save as"
            yield self._path
            if self._complaint:
                yield Words(Content.styled(printable(self._complaint), "bold $text-error"))
            yield Words("Type a path. Name an existing level file to add to it.", id="message")
            with Horizontal(id="buttons"):
                yield Button("Save  enter", "primary", compact=True, action="screen.save")
                yield Button("Cancel  esc", compact=True, action="screen.dismiss")

    def on_input_submitted(self) -> None:
        self.action_save()

    def action_save(self) -> None:
        if self._path.value.strip():
            self.dismiss(self._path.value.strip())


class Copied(Dialog[None]):
    """Shows what went to the clipboard, as clipboards can fail. No border runs beside the text,
    so that selecting its lines takes nothing else."""

    BINDINGS = bindings((Key("enter,c", "dismiss"),))

    def __init__(self, title: str, text: str, advice: str) -> None:
        super().__init__()
        self._title, self._text, self._advice = title, text, advice

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog small") as dialog:
            dialog.border_title = self._title
            with VerticalScroll():
                too_long = f"It has {len(self._text):,} characters, too many to show."
                shown = self._text if len(self._text) <= _MOST_SHOWN else too_long
                yield Static(shown, markup=False, id="copied")
            yield Words(f"Copied, if there is a clipboard. {self._advice}", id="message")
            with Horizontal(id="buttons"):
                yield Button("Close  esc", compact=True, action="screen.dismiss")

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self._text)
