"""Building a graph, on its map or in its table."""

from dataclasses import replace
from typing import Any

from puzzles.costs import PLACES, typed_cost
from puzzles.drafts.graph import GraphDraft
from puzzles.errors import RefusedEditError
from puzzles.scene import Cell, Road
from tui.background import Post
from tui.control.commands import command
from tui.control.notice import Notice
from tui.drawing.map.lattice_view import LatticeView
from tui.drawing.map.placement import place_rooms
from tui.drawing.map.plan import MOST_ROOMS
from tui.drawing.picture import Spot
from tui.editor.document import Document
from tui.editor.table import Row, Table, fits_a_map, road_text
from tui.editor.tool import Brush, Tool

ROOM = Brush("o", "room")
ROAD = Brush("d", "road")
START = Brush("<", "start")
END = Brush(">", "end")
ERASE = Brush("x", "erase")
SWITCH_KEY = "t"
REVERSE_KEY = "r"


class GraphTool(Tool[GraphDraft]):
    movable = "room"
    view: LatticeView

    def __init__(self, document: Document, table: Table, post: Post) -> None:
        super().__init__(document)
        self.brushes = [ROOM, ROAD, Brush(SWITCH_KEY, self.draft.spec.switch), START, END, ERASE]
        self.brush = ROOM
        self.view = LatticeView(post)
        self.table = table
        self.road: int | None = None  # the selected one
        self.tail: int | None = None  # of the road being drawn
        self.listed_room: int | None = None  # in the table, which then stands in for the cursor
        self._cost_typed: str | None = None
        if self.draft.places and self.draft.start:
            self.cursor = self.draft.places[self.draft.start - 1]

    @property
    def draft(self) -> GraphDraft:
        """The first edit of a small graph fixes its rooms where the map had put them."""
        draft = super().draft
        if draft.places or not 0 < draft.rooms <= MOST_ROOMS:
            return draft
        return replace(draft, places=place_rooms(draft.graph))

    @property
    def room(self) -> int | None:
        return self.listed_room if self.in_table else self.draft.room_at(self.cursor)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.tail is not None or self._cost_typed is not None

    @property
    def characters(self) -> str:
        point = "." if self._cost_typed else ""  # otherwise it chooses the next road
        return super().characters + REVERSE_KEY + "0123456789" + point

    @property
    def part(self) -> int | None:
        return self.road

    @property
    def surroundings(self) -> Cell | frozenset[int]:
        return self.table.roads_near_cursor if self.in_table else self.cursor

    def fields(self) -> dict[str, str]:
        return {"room": self.draft.graph.name(self.room) if self.room else ""}

    def overlays(self) -> dict[str, Any]:
        return super().overlays() | {"road": self.road, "room": self.tail}

    def catch_up(self) -> None:
        super().catch_up()
        draft = self.draft
        table = self.table
        self.in_table = table.is_preferred or not fits_a_map(draft)
        selected = Row(self.listed_room if self.road is None else None, self.road)
        table.update(draft, table.query if self.in_table else "roads", selected)
        if self.in_table and (row := table.row or Row()) != selected:
            self.select(row.road, row.room)

    @command
    def switch_view(self) -> Notice | None:
        self.settle()
        self.table.is_preferred = not self.in_table
        return None if fits_a_map(self.draft) else Notice("", "This maze is too large for the map.")

    @command
    def search(self, query: str | None = None) -> None:
        """Show the table, and with a query only the rows that fit it."""
        self.table.is_preferred |= not self.in_table
        if query is not None:
            self.table.query = query
            self.select(None)

    @command
    def point_row(self, index: int) -> None:
        self.table.cursor = index
        if row := self.table.row:
            self.select(row.road, row.room)

    @command
    def choose_row(self) -> Notice | None:
        row = self.table.row
        if row is None or row.road is not None:
            self.settle()
        elif row.room:
            self.use()
        elif row.new_road:
            self.transform(self.draft.with_road(row.new_road))
            self.select(len(self.draft.roads) - 1)
            self.table.query = ""
            text = f"{road_text(self.draft, row.new_road)}. Type the next, or press Enter."
            return Notice("Added", text, "good")
        else:
            self.transform(self.draft.with_room())
            self.select(None, self.draft.rooms)
        return None

    def nearest(self, cell: Cell) -> Cell:
        """One slot past the rooms, at least, so that the map can always grow."""
        places = (self._carried[0] if self._carried else self.draft).places
        row, column = (
            min(
                max(cell[axis], min([0, *(place[axis] for place in places)])),
                max([self.view.farthest[axis], *(place[axis] + 1 for place in places)]),
            )
            for axis in (0, 1)
        )
        return row, column

    def can_carry(self, cell: Cell) -> bool:
        return not self.in_table and cell in self.draft.places

    def settle(self) -> None:
        super().settle()
        self.tail = self._cost_typed = None

    def _confine(self) -> None:
        super()._confine()
        if self.road is not None and self.road >= len(self.draft.roads):
            self.road = None
        if self.listed_room and self.listed_room > self.draft.rooms:
            self.listed_room = None

    def select(self, road: int | None, room: int | None = None) -> None:
        self.road = road
        self.listed_room = room
        self._cost_typed = None

    def go(self, cell: Cell) -> None:
        self.select(None)
        super().go(cell)

    @command
    def cycle_road(self, by: int) -> None:
        """Select the next road of the room at the cursor, or of the whole graph."""
        roads = [i for i, r in enumerate(self.draft.roads) if self.room in (None, r.tail, r.head)]
        if not roads:
            raise RefusedEditError("there is no road here")
        at = roads.index(self.road) + by if self.road in roads else min(by, 0)
        self.settle()
        self.select(roads[at % len(roads)])

    def use(self) -> None:
        if self.is_carrying:
            return self.settle()
        if self.brush is ERASE:
            return self.erase()
        draft = self.draft
        room = self.room
        tail = self.tail
        if room is None:
            if self.in_table:
                raise RefusedEditError("choose a room for this brush")
            draft, room = draft.with_room(self.cursor), draft.rooms + 1
        if self.brush is ROAD and tail not in (None, room):
            return self._add_road(Road(tail or 0, room, 1), draft)
        if self.brush is START:
            draft = replace(draft, start=room)
        elif self.brush is END:
            draft = replace(draft, end=room)
        elif self.brush.key == SWITCH_KEY:
            draft = draft.with_switch_toggled(room)
        self.transform(draft)
        self.road, self.tail = None, room if self.brush is ROAD and tail is None else None
        return None

    def _add_road(self, road: Road, draft: GraphDraft) -> None:
        """Its cost can then be typed, as part of the same step."""
        drawn = draft.with_road(road)
        self.settle()
        self.edit(drawn)
        self.road = len(drawn.roads) - 1
        self._cost_typed = ""

    def erase(self) -> None:
        road = self.road
        room = self.room
        if road is not None:
            self.road = None
            self.transform(self.draft.without(road))
        elif room:
            self.transform(self.draft.without_room(room))

    def backspace(self) -> None:
        if self._cost_typed is None:
            self.erase()
        else:
            self._type_cost(self._cost_typed[:-1])

    def typed(self, key: str) -> None:
        if key.isdigit() or key == ".":
            if self._cost_typed is None:
                self.settle()
            self._type_cost((self._cost_typed or "") + key)
        elif key == REVERSE_KEY:
            self.reverse()
        elif key == ERASE.key:
            self.erase()  # leaves the brush alone, so that the next click destroys nothing
        else:
            super().typed(key)

    def _type_cost(self, text: str) -> None:
        road = self._selected_road()
        cost = typed_cost(text or "0")
        if cost is None:
            raise RefusedEditError(f"a cost is a number of at most {PLACES} decimal places")
        if cost:  # a zero may be the start of 0.5
            self.edit(self.draft.with_cost(road, cost))
        self._cost_typed = text

    @command
    def name_room(self, name: str) -> None:
        if not self.room:
            raise RefusedEditError("put the cursor on a room to name it")
        self.transform(self.draft.with_name(self.room, name))

    @command
    def reverse(self) -> None:
        self.transform(self.draft.toggled(self._selected_road()))

    @command
    def nudge_cost(self, by: int) -> None:
        road = self._selected_road()
        self.transform(self.draft.with_cost(road, self.draft.roads[road].cost + by))

    def _selected_road(self) -> int:
        if self.road is None:
            raise RefusedEditError("choose a road first: click it, or press the comma")
        return self.road

    def grab(self) -> None:
        if self._cost_typed is not None:
            self.settle()
        elif self.tail or self.in_table:
            self.use()
        else:
            self.road = None
            super().grab()

    def cancel(self) -> bool:
        if self.tail is None and self._cost_typed is None and (self.road is None or self.in_table):
            return super().cancel()
        self.settle()
        self.road = self.road if self.in_table else None
        return True

    @command
    def shift(self, heading: Cell) -> None:
        self.cursor = (self.cursor[0] + heading[0], self.cursor[1] + heading[1])
        self.transform(self.draft.shifted(*heading))

    @property
    def drags_carry(self) -> bool:
        return self.brush is not ROAD

    def click(self, spot: Spot) -> None:
        if spot.road is None:
            return None if spot.is_between else self.use()
        self.select(spot.road)
        return self.erase() if self.brush is ERASE else None

    def rub(self, spot: Spot) -> None:
        if spot.road is None:
            return None if spot.is_between else super().rub(spot)
        self.select(spot.road)
        return self.erase()

    def sweep(self, to: Cell) -> None:
        if self.brush is ROAD and self._pressed:
            self.tail = self.draft.room_at(self._pressed.cell)
        self.go(to)

    def end_sweep(self) -> None:
        if self.tail and self.room:
            self.use()
        else:
            self.settle()

    def advice(self) -> str:
        graph = self.draft.graph
        if self.tail:
            return f"A road from {graph.title(self.tail)}: now pick the room that it leads to."
        if self.road is not None:
            tail, head, cost = self.draft.roads[self.road]
            ends = f"{graph.name(tail)} to {graph.name(head)}"
            return f"Road {ends}. Type its cost: {self._cost_typed or cost}_"
        if self.brush is ROAD:
            return "Space on one room and then another draws a road. Or drag."
        if self.in_table:
            return "Space uses the brush on a room. Three numbers in the search add a road."
        if self.room:
            return f"Room {graph.name(self.room)}. Enter lifts it, ^n names it, comma picks roads."
        return "Space or a click uses the brush. Or type its key."
