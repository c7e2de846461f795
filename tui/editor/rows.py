"""The table's rows on screen."""

from collections.abc import Mapping
from functools import partial

from textual.content import Content

from puzzles.drafts.graph import GraphDraft
from puzzles.text import clipped
from solvers.analysis.par_changes import Part
from tui.drawing.picture import Mark
from tui.editor.table import Row, Table, road_text, room_labels
from tui.widgets.row_list import RowList
from tui.widgets.text import MUTED, spread


class TableRows(RowList):
    follows_mouse = False

    def show(self, draft: GraphDraft, table: Table, marks: Mapping[Part, Mark]) -> None:
        content = partial(_content, draft, table.rows, room_labels(draft), marks)
        self.fill(len(table.rows), content, table.cursor)

    def on_focus(self) -> None:
        self.action_step(0)


def _content(
    draft: GraphDraft,
    rows: list[Row],
    labels: Mapping[int, str],
    marks: Mapping[Part, Mark],
    index: int,
    width: int,
) -> Content:
    room, road, new_road = rows[index]
    name = draft.graph.name
    if room:
        title = f"Room {name(room)}" if name(room).isdigit() else name(room)
        return Content.assemble(f"{title}  ", (labels.get(room, ""), "bold"))
    if road is None:
        added = road_text(draft, new_road) if new_road else "a room"
        return Content.styled(f"+ Add {added}", "$text-accent")
    (tail, head, cost) = draft.roads[road]
    digits = len(str(draft.rooms))
    tail_name, head_name = (clipped(name(end), max(width // 3, 6)) for end in (tail, head))
    ends = f"{'Road ' if width > 30 else ''}{tail_name:>{digits}} → {head_name:<{digits}}"
    mark = Content.styled(marks[road].text if road in marks else "", "bold")
    if draft.names:  # they give way before the cost does
        return spread(Content(ends), Content(f"{cost} ") + mark, min(width, 60))
    return spread(Content.assemble(ends, ("  cost ", MUTED), str(cost)), mark, min(width, 44))
