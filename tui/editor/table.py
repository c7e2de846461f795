"""A graph's rooms and roads as rows, to search and edit where a map can't serve."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from textual import events
from textual.content import Content

from puzzles.drafts.graph import GraphDraft
from puzzles.scene import Road
from tui.drawing.picture import Mark
from tui.widgets.row_list import RowList
from tui.widgets.text import spread


class Row(NamedTuple):
    """A room, a road, a road to add, or with none of those a room to add."""

    room: int | None = None
    road: int | None = None
    new_road: Road | None = None


def _labels(draft: GraphDraft) -> dict[int, str]:
    labels = dict.fromkeys(draft.switches, draft.spec.switch)
    for room, label in ((draft.start, "start"), (draft.end, "end")):
        labels[room] = f"{labels.get(room, '')} {label}".strip()
    return labels


def matching_rows(draft: GraphDraft, query: str) -> list[Row]:
    """A number finds that room and its roads, two the roads between, and words what they name."""
    numbers = [int(digits[:18]) for digits in re.findall("[0-9]+", query)]
    words, labels = re.findall(r"[^\W\d]+", query.lower()), _labels(draft)

    def named(label: str) -> bool:
        return all(any(part.startswith(word) for part in label.split()) for word in words)

    rooms = [
        Row(room=room)
        for room in range(1, draft.rooms + 1)
        if numbers in ([], [room]) and (not words or named(f"rooms {labels.get(room, '')}"))
    ]
    ends = set(numbers[:2])
    roads = [Row(road=i) for i, road in enumerate(draft.roads) if ends <= {road.tail, road.head}]
    adding = [Row(new_road=Road(*numbers))] if len(numbers) == 3 else [Row()] * (not query.strip())
    return [*adding, *rooms, *(roads if named("roads") else ())]


class GraphTable(RowList):
    """It calls back directly, so that a choice and the keys typed after it keep their order."""

    follows_mouse = False

    def __init__(
        self, pointed: Callable[[Row], None], chosen: Callable[[Row], None], id: str
    ) -> None:
        super().__init__(id=id)
        self._pointed, self._chosen = pointed, chosen
        self._rows: list[Row] = []
        self._listed: tuple[GraphDraft, str] | None = None
        self._labels: Mapping[int, str] = {}
        self._mark: Callable[[int], Mark | None] = lambda road: None

    @property
    def row(self) -> Row | None:
        return self._rows[self.cursor] if self._rows else None

    @property
    def roads_in_view(self) -> frozenset[int]:
        rows = self._rows[max(self.cursor - self.size.height, 0) : self.cursor + self.size.height]
        return frozenset(row.road for row in rows if row.road is not None)

    def show(
        self, draft: GraphDraft, query: str, selected: Row, mark: Callable[[int], Mark | None]
    ) -> None:
        self._mark, cursor = mark, self.cursor
        if (draft, query) != self._listed:
            cursor = cursor if self._listed and query == self._listed[1] else 0
            self._listed, self._labels = (draft, query), _labels(draft)
            self._rows = matching_rows(draft, query)
        if selected != Row() and selected in self._rows:
            cursor = self._rows.index(selected)
        if (len(self._rows), cursor) != (self.count, self.cursor):
            self.fill(len(self._rows), self._content, cursor)
        self.refresh()

    def _content(self, index: int, width: int) -> Content:
        assert self._listed
        room, road, new_road = self._rows[index]
        if room:
            return Content.assemble(f"Room {room}  ", (f"{self._labels.get(room, '')}", "bold"))
        if road is None:
            text = "+ Add a road from {} to {}, cost {}" if new_road else "+ Add a room"
            return Content.styled(text.format(*new_road or ()), "$text-accent")
        tail, head, cost = self._listed[0].roads[road]
        digits, mark = len(str(self._listed[0].rooms)), self._mark(road)
        ends = f"{'Road ' * (width > 30)}{tail:>{digits}} → {head:<{digits}}"
        left = Content.assemble(ends, ("  cost ", "$foreground-muted"), str(cost))
        return spread(left, Content.styled(mark.text if mark else "", "bold"), min(width, 44))

    def moved(self) -> None:
        if self.row is not None:
            self._pointed(self.row)

    def on_focus(self, event: events.Focus) -> None:
        self.moved()

    def action_choose(self) -> None:
        if self.row is not None:
            self._chosen(self.row)
