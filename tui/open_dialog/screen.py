"""The open dialog: recent files, a picker, and a box to paste into."""

import os
from collections.abc import Iterable
from pathlib import Path

from rich.text import Text, TextType
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import DirectoryTree, Input, TextArea
from textual.widgets.text_area import Selection

from puzzles.errors import InputError
from puzzles.readers.sources import loads
from puzzles.text import printable
from tui.open_dialog.opener import Opener
from tui.storage.paths import path_in
from tui.widgets.dialogs import button
from tui.widgets.keys import Key, bindings
from tui.widgets.row_list import RowList
from tui.widgets.text import MUTED, Words

_MOST_BOX_TEXT = 200_000  # characters; the box is too slow to hold more
_ADVICE = "Tab moves between the parts. Open a judge's input, a maze, a graph or levels."


class Picker(DirectoryTree):
    ICON_NODE = "► "
    ICON_NODE_EXPANDED = "▼ "
    ICON_FILE = "  "

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        return [path for path in paths if not path.name.startswith((".", "__"))]

    def process_label(self, label: TextType) -> Text:
        return Text(printable(str(label)))


class PathBox(Input):
    def on_paste(self, event: events.Paste) -> None:
        if "\n" in event.text.strip() or "\r" in event.text.strip() or not self.value:
            event.prevent_default()  # a whole puzzle, of which Input would keep one line


class PasteBox(TextArea):
    def on_paste(self, event: events.Paste) -> None:
        if not self.text.strip():
            event.prevent_default()
        else:
            event.stop()


class OpenScreen(ModalScreen[None]):
    """Stays up while what it is given won't open, and selects the line at fault."""

    CSS_PATH = "../widgets/dialogs.tcss"
    BINDINGS = bindings((Key("escape", "cancel"), Key("ctrl+s,ctrl+o", "accept")))

    def __init__(self, opener: Opener) -> None:
        super().__init__()
        self._opener = opener
        self._recent = opener.data.settings.recent
        self._path = PathBox(placeholder="Type a path and press Enter, or paste", compact=True)
        self._picker = Picker(_working_folder())
        self._recent_list = RowList(id="recent")
        self._box = PasteBox(show_line_numbers=True, soft_wrap=False, compact=True)
        self._message = Words(_ADVICE, id="message")
        self._path_is_newer = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = "Open"
            yield self._path
            with Horizontal(id="parts"):
                with Vertical():
                    if self._recent:
                        yield self._recent_list
                    yield self._picker
                yield self._box
            yield self._message
            with Horizontal(id="buttons"):
                yield button("Up a folder", "up")
                yield button("Open  ^s", "accept", is_main=True)
                yield button("Cancel  esc", "cancel")

    def on_mount(self) -> None:
        self._recent_list.border_title = "Recent"
        self._picker.border_title = "Files"
        self._box.border_title = "Paste"
        self._recent_list.fill(len(self._recent), self._recent_row)
        self._recent_list.styles.height = min(len(self._recent), 4) + 2
        if self._opener.unopened_text.strip():
            self._take_paste(self._opener.unopened_text, opens=False)

    def _recent_row(self, index: int, width: int) -> Content:
        folder, name = os.path.split(printable(self._recent[index]))
        return Content.assemble(name, (f"  {folder}", MUTED))

    def _complain(self, error: InputError) -> None:
        self._message.say(Content.styled(str(error), "bold $text-error"))

    def _open_path(self, name: str) -> None:
        name = path_in(name)
        if os.path.isdir(name):
            self._picker.path = Path(os.path.abspath(name))
            self._picker.focus()
            return
        try:
            self._opener.open_path(name)
        except InputError as error:
            self._complain(error)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self._open_path(event.value.strip())

    def on_row_list_chosen(self, event: RowList.Chosen) -> None:
        self._open_path(self._recent[event.index])

    def on_directory_tree_file_selected(self, event: DirectoryTree.FileSelected) -> None:
        self._open_path(str(event.path))

    def on_input_changed(self) -> None:
        self._path_is_newer = True

    def on_text_area_changed(self) -> None:
        self._path_is_newer = False

    def action_up(self) -> None:
        self._picker.path = Path(self._picker.path).parent

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._take_paste(event.text)

    def _take_paste(self, text: str, opens: bool = True) -> None:
        if len(text) <= _MOST_BOX_TEXT:
            self._box.load_text("\n".join(map(printable, text.splitlines())))
        self._open_text(text, opens)

    def action_accept(self) -> None:
        """With both a path and a text, it opens the one that was typed in last."""
        path = self._path.value.strip()
        if path and (self._path_is_newer or not self._box.text.strip()):
            self._open_path(path)
        else:
            self._open_text(self._box.text)

    def _open_text(self, text: str, opens: bool = True) -> None:
        try:
            if opens:
                self._opener.open_text(text)
            else:
                loads(text)
        except InputError as error:
            self._complain(error)
            self._box.focus()
            if error.line and not error.source and error.line <= self._box.document.line_count:
                row = error.line - 1
                self._box.selection = Selection((row, 0), (row, len(self._box.document[row])))

    def action_cancel(self) -> None:
        self._opener.unopened_text = self._box.text
        self.dismiss()


def _working_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:  # it was deleted
        return Path.home()
