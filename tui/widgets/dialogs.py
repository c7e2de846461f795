"""Small dialogs: a question with buttons, a line to type, and text to copy."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, Static
from textual.widgets.button import ButtonVariant

from puzzles.text import printable
from tui.widgets.keys import Key, bindings
from tui.widgets.text import Words

_Answer = TypeVar("_Answer")
_MOST_SHOWN = 20_000  # characters


class Dialog(ModalScreen[_Answer | None]):
    """A small box with a title, a body and a row of buttons. Esc answers None."""

    CSS_PATH = Path(__file__).with_suffix(".tcss")  # absolute, for subclasses in any folder
    BINDINGS = bindings(
        (
            Key("escape", "dismiss"),
            Key("left", "app.focus_previous"),
            Key("right", "app.focus_next"),
        )
    )

    def __init__(self, title: str, body: Sequence[Widget], buttons: Sequence[Button]) -> None:
        super().__init__()
        self._box = Vertical(*body, Horizontal(*buttons, id="buttons"), classes="dialog small")
        self._box.border_title = Content(title)

    def compose(self) -> ComposeResult:
        yield self._box


def button(label: str, action: str = "dismiss", is_main: bool = False) -> Button:
    """One that runs an action of its dialog."""
    variant: ButtonVariant = "primary" if is_main else "default"
    return Button(Content(label), variant, compact=True, action=f"screen.{action}")


class Question(Dialog[int]):
    """Gives the place of the answer that was chosen. The first has the focus."""

    def __init__(self, title: str, text: str, answers: Iterable[str]) -> None:
        buttons = [button(answer, f"dismiss({at})") for at, answer in enumerate(answers)]
        super().__init__(title, [Words(printable(text))], buttons)


class SaveAs(Dialog[str]):
    """Gives the path that was typed."""

    def __init__(self, suggestion: str, complaint: str, advice: str) -> None:
        self._path = Input(printable(suggestion), compact=True)
        body: list[Widget] = [self._path]
        if complaint:
            body.append(Words(Content.styled(printable(complaint), "bold $text-error")))
        body.append(Words(advice, id="message"))
        super().__init__(
            "Save as", body, [button("Save  enter", "save", True), button("Cancel  esc")]
        )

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
        if len(text) > _MOST_SHOWN:
            text = f"It has {len(text):,} characters, too many to show."
        shown = VerticalScroll(Static(text, markup=False, id="copied"))
        message = Words(f"Copied, if there is a clipboard. {advice}", id="message")
        super().__init__(title, [shown, message], [button("Close  esc")])
