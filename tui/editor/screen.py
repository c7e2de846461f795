"""The editor's screen. It knows which part has the keyboard; the controller knows the rest."""

from collections.abc import Callable, Iterator
from functools import partial

from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input

from puzzles.registry import all_kinds
from tui.control.commands import shadowing_command
from tui.control.controller import Host
from tui.editor.controller import EditorController
from tui.editor.draft_board import DraftBoard
from tui.editor.fields import pack_texts
from tui.editor.graph_tool import GraphTool
from tui.editor.keys import KEYS, brush_bar, shaping_buttons
from tui.editor.pack_pane import PackPane
from tui.editor.panel import EditPanel, FieldBox
from tui.editor.rows import TableRows
from tui.widgets.game_table import panel_width
from tui.widgets.keys import JAMO, Key
from tui.widgets.row_list import RowList
from tui.widgets.screen import ControlledScreen
from tui.widgets.text import MUTED, Words

_OTHER_LINES = 18  # of the screen and the panel, besides the fields, with buttons spaced out
_WIDE = 110  # columns, from which a pack opens with its list
_LETTERS = {jamo: letter for letter, jamo in JAMO.items()}
_COMMAND_KEYS = {name for key in KEYS for name in key.keys.split(",")}


class EditorScreen(ControlledScreen[EditorController]):
    """The draft, with its brushes below and its fields beside it."""

    CSS_PATH = "screen.tcss"
    KEYS = KEYS

    def __init__(self, make: Callable[[Host], EditorController]) -> None:
        super().__init__(make)
        self.board = DraftBoard()
        self._brushes = Words(id="brushes")
        self._search = Input(placeholder="/ Search: 7, or 7 12, or a word", compact=True)
        self._rows = TableRows(id="rows")
        self._roads = TableRows(id="roads")
        self._listing = Vertical(self._search, self._rows, id="listing")
        self.panel = EditPanel(self._set_field, self._roads)
        self._pack = PackPane(self._set_field)

    def _set_field(self, key: str, text: str) -> None:
        if key == "room":
            self.send("name_room", text)
        else:
            self.send("set_field", key, text)

    def compose(self) -> ComposeResult:
        pack = self.controller.document.pack
        self.controller.shows_pack = len(pack.levels) > 1 and self.app.size.width >= _WIDE
        yield self.title_bar
        yield Horizontal(self._pack, self.board, self._listing, self.panel, id="table")
        yield from (self._brushes, self.key_bar)

    def draw(self) -> None:
        shown = self.controller.display()
        tool = self.controller.tool
        table = self.controller.table
        self._listing.display = tool.in_table
        self.board.display = not tool.in_table
        self._pack.display = self.controller.shows_pack
        if self._pack.display:
            pack = self.controller.document.pack
            self._pack.show(pack, pack_texts(pack), self.controller.pars.text)
        self._roads.display = isinstance(tool, GraphTool) and not tool.in_table
        if isinstance(tool, GraphTool):
            self._roads.shows_cursor = tool.road is not None
            (self._rows if tool.in_table else self._roads).show(tool.draft, table, shown.marks)
        if not self.focused or not all(node.display for node in self.focused.ancestors_with_self):
            self._focus_draft()
        self.board.show(shown.frame)
        self.panel.styles.width = width = panel_width(self.app.size.width)
        brushes = brush_bar(tool, self.app.size.width - 2)
        taken = len(shown.fields) + brushes.plain.count("\n") + _OTHER_LINES
        buttons = shaping_buttons(tool, is_cramped=taken > self.app.size.height)
        if shown.findings:
            buttons = Content("\n").join(
                Content.assemble((f"{name:<11}", MUTED), value) for name, value in shown.findings
            )
        has_room = not shown.findings or taken + 1 <= self.app.size.height
        self.panel.show(
            shown.par, shown.fields if has_room else {}, buttons, shown.notice, width - 2
        )
        self._brushes.say(brushes)
        self.title_bar.show(shown.heading)

    def keys_now(self) -> list[Key]:
        tool = self.controller.tool
        keys = [key.without(tool.characters) for key in super().keys_now()]
        if tool.in_table:  # the way back to the map must show
            keys = [key._replace(rank=0) if key.action == "switch_view" else key for key in keys]
        at = next(at for at, key in enumerate(keys) if key.action == "add")
        keys[at : at + 1] = [
            Key("", f"add('{kind.name}')", help=keys[at].help.format(kind.name))
            for kind in all_kinds()
        ]
        return keys

    def menu(self) -> Iterator[SystemCommand]:
        self._focus_draft()
        return super().menu()

    def _focus_draft(self) -> None:
        self.set_focus(self._rows if self.controller.tool.in_table else self.board)

    def action_do(self, name: str, arguments: list[object]) -> None:
        if isinstance(self.focused, FieldBox):
            self.focused.commit()
        super().action_do(name, arguments)

    def on_key(self, event: events.Key) -> None:
        """A brush's symbol works in either case, unless the other case is a command."""
        typed = event.character or " "
        taken = self.controller.tool.characters
        typed = _LETTERS.get(typed, typed)
        if typed not in taken and typed.lower() not in _COMMAND_KEYS:
            typed = typed.swapcase()
        if len(typed) == 1 and typed in taken:
            event.stop()
            self.send("typed", typed)

    @shadowing_command
    def step(self, rows: int, columns: int) -> None:
        if self.focused is self.board:
            self.send("step", rows, columns)
        elif self.focused is self._search:
            self._focus_draft()
        elif isinstance(self.focused, FieldBox):
            self.focus_next() if rows > 0 else self.focus_previous()

    @shadowing_command
    def pick(self, index: int) -> None:
        self._focus_draft()
        self.send("pick", index)

    @shadowing_command
    def name_room(self) -> None:
        self.set_focus(self.query_one("#room"))

    @shadowing_command
    def search(self) -> None:
        self.send("search")
        self.set_focus(self._search)

    @shadowing_command
    def back(self) -> None:
        if self.focused in (self.board, self._rows):
            self.send("back")
        else:
            self._focus_draft()

    def on_draft_board_touched(self, event: DraftBoard.Touched) -> None:
        self.send(event.how, event.spot)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.send("paste", event.text)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        pressed = self.get_focusable_widget_at(event.screen_x, event.screen_y)
        if isinstance(self.focused, Input) and not pressed:
            self._focus_draft()

    def on_descendant_focus(self) -> None:
        self.perform(partial(self.controller.note_focus, isinstance(self.focused, FieldBox)))

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input is self._search and self.controller.allows("search"):
            self.send("search", event.value)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        row = self.controller.table.row
        if event.input is self._search and row and row.new_road:
            self.on_row_list_chosen()
        elif event.input is not self._search or event.value:  # a doubled Enter must not leave it
            self._focus_draft()

    def on_row_list_pointed(self, event: RowList.Pointed) -> None:
        if self.focused is self._pack.rows:
            self.send("go_to_level", event.index)
        elif self.controller.allows("point_row"):
            self.send("point_row", event.index)

    def on_row_list_chosen(self) -> None:
        if not self.controller.tool.in_table or self.focused is self._pack.rows:
            self._focus_draft()
            return
        self.send("choose_row")
        if self._search.value != self.controller.table.query:  # a road was added from it
            with self._search.prevent(Input.Changed):
                self._search.value = ""
            self.set_focus(self._search)  # the next numbers are another road, not a cost
