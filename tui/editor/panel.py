"""Beside the draft: the par, the fields, the roads, and what to do next."""

from collections.abc import Callable, Mapping

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from tui.control.notice import Notice
from tui.editor.fields import Field, all_fields
from tui.widgets.row_list import RowList
from tui.widgets.text import Words, notice_text

_SHORT_LABEL = 5  # characters


class FieldBox(Input):
    def __init__(self, field: Field, changed: Callable[[str, str], None]) -> None:
        super().__init__(placeholder=field.placeholder, compact=True, id=field.key)
        self.field = field
        self._changed = changed
        self._shown = ""

    def show(self, text: str, force: bool = False) -> None:
        """What is being typed stays, until the level's own value changes."""
        if text != self._shown or force:
            self._shown = text
            with self.prevent(Input.Changed):
                self.value = text

    def commit(self) -> None:
        if self.value != self._shown:
            self._changed(self.field.key, self.value)

    def on_input_changed(self) -> None:
        if self.field.is_live:
            self.commit()

    def on_input_blurred(self) -> None:
        self.commit()
        self.show(self._shown, force=True)
        self.cursor_position = 0


def field_line(box: FieldBox) -> Horizontal:
    return Horizontal(Words(box.field.key.title()), box, classes="field")


class EditPanel(Widget):
    def __init__(self, changed: Callable[[str, str], None], roads: RowList) -> None:
        super().__init__()
        self.boxes = [FieldBox(field, changed) for field in all_fields()]
        self._par = Words(id="par")
        self._buttons = Words(id="shaping")
        self._roads = roads
        self._notice = Words(id="advice")
        self._lines = [field_line(box) for box in self.boxes]

    def compose(self) -> ComposeResult:
        yield from (self._par, *self._lines, self._roads, self._buttons, self._notice)

    def show(
        self, par: Notice, texts: Mapping[str, str], buttons: Content, notice: Notice, width: int
    ) -> None:
        self._par.say(notice_text(par, width, inline=False), layout=False)
        for line, box in zip(self._lines, self.boxes, strict=True):
            line.display = box.field.key in texts
            line.set_class(max(map(len, texts), default=0) <= _SHORT_LABEL, "-short")
            box.show(texts.get(box.field.key, ""))
        self._buttons.say(buttons)
        self._notice.say(notice_text(notice, width, inline=False))
