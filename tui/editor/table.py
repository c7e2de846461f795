"""A graph's rooms and roads as rows, to search and edit where a map can't serve."""

import re
from typing import Any, NamedTuple

from puzzles.costs import Cost, typed_cost
from puzzles.drafts.graph import GraphDraft
from puzzles.scene import Road, as_move
from tui.drawing.map.plan import is_few_enough

_ROWS_IN_SIGHT = 40


class Row(NamedTuple):
    """A room, a road, a road to add, or with none of those a room to add."""

    room: int | None = None
    road: int | None = None
    new_road: Road | None = None


def room_labels(draft: GraphDraft) -> dict[int, str]:
    labels = dict.fromkeys(draft.switches, draft.spec.switch)
    for room, label in ((draft.start, "start"), (draft.end, "end")):
        labels[room] = f"{labels.get(room, '')} {label}".strip()
    return labels


def road_text(draft: GraphDraft, road: Road) -> str:
    """Its rooms may not be there."""
    tail, head = (draft.graph.name(room) if 0 < room <= draft.rooms else room for room in road[:2])
    return f"a road from {tail} to {head}, cost {road.cost}"


def _terms(draft: GraphDraft, query: str) -> tuple[list[Any], list[str]]:
    """Up to two rooms and then a cost; and the other words. A name may have spaces."""
    rooms = {as_move(name).lower(): room for room, name in enumerate(draft.names, 1)}
    left = query.lower().split()
    numbers = list[Cost]()
    words = list[str]()
    while left:
        sizes = range(len(left), 0, -1) if len(numbers) < 2 else ()
        if size := next((size for size in sizes if "_".join(left[:size]) in rooms), 0):
            numbers.append(rooms["_".join(left[:size])])
        if not size:
            for part in re.findall(r"[0-9.]*[0-9]|[^\W\d]+", left[0]):
                number = typed_cost(part)
                is_room = isinstance(number, int) and not rooms
                if number is not None and (is_room or len(numbers) >= 2):
                    numbers.append(number)
                else:
                    words.append(part)
        del left[: size or 1]
    return numbers, words


def _matching_rows(draft: GraphDraft, query: str) -> list[Row]:
    """One room finds itself and its roads, two the roads between, and words what they name."""
    (numbers, words) = _terms(draft, query)
    labels = room_labels(draft)

    def named(label: str) -> bool:
        return all(any(part.startswith(word) for part in label.lower().split()) for word in words)

    name = draft.graph.name
    rooms = [
        Row(room=room)
        for room in range(1, draft.rooms + 1)
        if numbers in ([], [room])
        and (not words or named(f"rooms {name(room)} {labels.get(room, '')}"))
    ]
    ends = set(numbers[:2])
    roads = [Row(road=i) for i, road in enumerate(draft.roads) if ends <= {road.tail, road.head}]
    adding = [] if query.strip() else [Row()]
    if len(numbers) == 3:
        adding = [Row(new_road=Road(*numbers))]
    return [*adding, *rooms, *(roads if named("roads") else ())]


def fits_a_map(draft: GraphDraft) -> bool:
    return is_few_enough(draft.graph)


class Table:
    """The rows on show, and a cursor. Beside the map, it lists just the roads."""

    def __init__(self) -> None:
        self.is_preferred = False
        self.query = ""
        self.cursor = 0
        self.rows: list[Row] = []
        self._listed: tuple[GraphDraft, str] | None = None

    @property
    def row(self) -> Row | None:
        return self.rows[self.cursor] if self.rows else None

    @property
    def roads_near_cursor(self) -> frozenset[int]:
        rows = self.rows[max(self.cursor - _ROWS_IN_SIGHT, 0) : self.cursor + _ROWS_IN_SIGHT]
        return frozenset(row.road for row in rows if row.road is not None)

    def update(self, draft: GraphDraft, query: str, selected: Row) -> None:
        if (draft, query) != self._listed:
            if not self._listed or query != self._listed[1]:
                self.cursor = 0
            self._listed = (draft, query)
            self.rows = _matching_rows(draft, query)
        if selected != Row() and selected in self.rows:
            self.cursor = self.rows.index(selected)
        self.cursor = max(min(self.cursor, len(self.rows) - 1), 0)
