"""Beside the editor: the pack's title and author, and its levels with their pars."""

from collections.abc import Callable, Mapping

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from puzzles.drafts.pack import LevelDraft, Pack
from puzzles.text import printable
from tui.editor.fields import PACK_FIELDS
from tui.editor.panel import FieldBox, field_line
from tui.widgets.row_list import RowList
from tui.widgets.text import MUTED, Words, spread


class LevelRows(RowList):
    follows_mouse = False


class PackPane(Widget):
    def __init__(self, changed: Callable[[str, str], None]) -> None:
        super().__init__()
        self._boxes = [FieldBox(field, changed) for field in PACK_FIELDS]
        self.rows = LevelRows()

    def compose(self) -> ComposeResult:
        yield from map(field_line, self._boxes)
        yield from (Words(Content.styled("par", MUTED), id="columns"), self.rows)

    def show(self, pack: Pack, texts: Mapping[str, str], par: Callable[[LevelDraft], str]) -> None:
        def row(index: int, width: int) -> Content:
            level = pack.levels[index]
            number = f"{index + 1:>{len(str(len(pack.levels)))}} "
            name = Content.assemble(
                (number, MUTED), printable(level.title or level.draft.kind.name)
            )
            figure = Content.styled(par(level), "bold")
            return spread(name.truncate(width - len(figure) - 2, ellipsis=True), figure, width)

        for box in self._boxes:
            box.show(texts[box.field.key])
        self.rows.fill(len(pack.levels), row, pack.at)
