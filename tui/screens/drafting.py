"""The editor's layout: how a document, its tool and the solver's findings are shown."""

import os
from collections.abc import Callable
from itertools import islice
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from puzzles.drafts.grid import GridDraft
from puzzles.errors import RefusedEditError
from puzzles.text import printable
from solvers.impact import Part
from tui.background import Background
from tui.drawing.grid_view import GridView
from tui.drawing.lattice_view import LatticeView
from tui.drawing.map_plan import MOST_ROADS, MOST_ROOMS
from tui.drawing.picture import Leg, Mark, Picture
from tui.editor.document import Document
from tui.editor.draft_board import DraftBoard
from tui.editor.draft_solver import DraftSolver
from tui.editor.fields import field_texts, with_field
from tui.editor.graph_tool import GraphTool
from tui.editor.grid_tool import GridTool
from tui.editor.keys import brush_bar, shaping_buttons
from tui.editor.panel import EditPanel
from tui.editor.table import GraphTable, Row
from tui.editor.tool import Tool
from tui.play import notices
from tui.control.notice import Notice
from tui.screens.board_screen import panel_width
from tui.widgets.screen import KeyedScreen
from tui.widgets.text import TitleBar, Words

_MOST_LEGS = 200


class DraftingScreen(KeyedScreen):
    CSS_PATH = "../editor/screen.tcss"
    AUTO_FOCUS = None

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.shows_route = self.shows_impact = self.prefers_table = False
        self.flash: Notice | None = None
        background = Background(self.call_later, lambda: self.say(notices.OUT_OF_MEMORY))
        self.solver = DraftSolver(background, self._present)
        self.board, self._title_bar, self._brushes = DraftBoard(), TitleBar(), Words(id="brushes")
        self.search = Input(placeholder="/ Search: 7, or 7 12, or a word", compact=True)
        self.table = GraphTable(self._row_pointed, self._row_chosen, id="rows")
        self._roads = GraphTable(self._row_pointed, lambda _: self.focus_draft(), id="roads")
        self._listing = Vertical(self.search, self.table, id="listing")
        self.panel = EditPanel(self._field_changed, self._roads)
        self._trail: tuple[object, tuple[Leg[Any], ...]] = (None, ())
        self._kept = (document.pack, document.is_unsaved)
        self._take_tool()

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield Horizontal(self.board, self._listing, self.panel, id="table")
        yield self._brushes
        yield self.key_bar

    def on_mount(self) -> None:
        self.set_interval(0.15, lambda: self._present() if self.solver.background.busy else None)
        self.show()
        self.focus_draft()

    def on_screen_resume(self) -> None:
        self.show()

    def on_resize(self) -> None:
        self.panel.styles.width = panel_width(self.app.size.width)
        self.call_after_refresh(self.show)

    def on_unmount(self) -> None:
        self.solver.stop()

    def _take_tool(self) -> None:
        is_grid = isinstance(self.document.level.draft, GridDraft)
        self.tool: Tool[Any] = (GridTool if is_grid else GraphTool)(self.document)
        self.board.view = GridView(margin=0) if is_grid else LatticeView()
        self.board.picture = None  # it may be of the other shape
        self._tooled = (self.document.pack.at, self.document.level.draft.kind)

    @property
    def in_table(self) -> bool:
        if not isinstance(self.tool, GraphTool):
            return False
        draft = self.tool.draft
        return self.prefers_table or draft.rooms > MOST_ROOMS or len(draft.roads) > MOST_ROADS

    def focus_draft(self) -> None:
        self.set_focus(self.table if self.in_table else self.board)

    def do(self, edit: Callable[[], object]) -> None:
        """Make an edit, or say why not."""
        self.flash = None
        if isinstance(self.tool, GraphTool) and isinstance(self.board.view, LatticeView):
            self.tool.farthest = self.board.view.farthest
        try:
            edit()
        except RefusedEditError as error:
            self.flash = notices.refusal(str(error))
        self.show()

    def say(self, notice: Notice | None) -> None:
        self.flash = notice
        self.show()

    def show(self) -> None:
        """Bring the tool, the kept draft, the solver and the widgets up to date."""
        document = self.document
        if (document.pack.at, document.level.draft.kind) != self._tooled:
            self._take_tool()
        self.tool.catch_up()
        if (document.pack, document.is_unsaved) != self._kept:
            self._kept = (document.pack, document.is_unsaved)
            document.back_up(self.fewest.editors.drafts)
        if isinstance(self.tool, GraphTool):
            self.tool.on_map = not self.in_table
            self._list(self.tool)
        if self._listing.display != self.in_table or self.board.display == self.in_table:
            had_focus = self.focused in (self.board, self.table, self._roads)
            self._listing.display, self.board.display = self.in_table, not self.in_table
            if had_focus:
                self.focus_draft()
        near = self.table.roads_in_view if self.in_table else self.tool.cursor
        if self.is_active:
            self.solver.watch(document.level.draft, near if self.shows_impact else None)
        self._present()

    @property
    def _part(self) -> Part | None:
        return self.tool.road if isinstance(self.tool, GraphTool) else self.tool.cursor

    def _present(self) -> None:
        document, tool, solution = self.document, self.tool, self.solver.solution
        if not self.is_attached or (document.pack.at, document.level.draft.kind) != self._tooled:
            return
        if solution and solution.cost is not None and self.solver.draft:
            document.pars[self.solver.draft] = solution.cost
        self._roads.display = isinstance(tool, GraphTool) and not self.in_table
        road = room = None
        if isinstance(tool, GraphTool):
            self._list(tool)
            road, room = tool.road, tool.tail
        if not self.in_table:
            marks = self.solver.marks() if self.shows_impact else {}
            scene, trail = tool.draft.scene(), self._route() if self.shows_route else ()
            self.board.show(
                Picture(scene, trail=trail, cursor=tool.cursor, marks=marks, road=road, room=room)
            )
        level, pack = document.level, document.pack
        verdict = self.solver.verdict(level.limit)
        self.panel.show(verdict, field_texts(level), shaping_buttons(tool), self._notice())
        self._brushes.say(brush_bar(tool), layout=False)
        name = os.path.basename(document.file.path) if document.file else level.draft.kind.name
        place = f"Edit {printable(name)}"
        if len(pack.levels) > 1:
            place += f" {pack.at + 1}/{len(pack.levels)}"
        state = "unsaved" if document.is_unsaved else "saved" if document.file else ""
        self._title_bar.show(place, printable(level.title or ""), state)
        self.key_bar.show(self.keys_now())

    def _list(self, tool: GraphTool) -> None:
        table, query = (self._roads, "roads") if tool.on_map else (self.table, self.search.value)
        selected = Row(None if tool.road is not None else tool.listed_room, tool.road)
        table.shows_cursor = tool.road is not None or not tool.on_map
        table.show(tool.draft, query, selected, self._mark)
        if not tool.on_map and (row := table.row or Row()) != selected:
            tool.select(row.road, row.room)

    def _mark(self, part: Part) -> Mark | None:
        return self.solver.marks().get(part) if self.shows_impact else None

    def _route(self) -> tuple[Leg[Any], ...]:
        finding = self.solver.finding
        if finding is not self._trail[0]:
            legs: list[Leg[Any]] = []
            if finding and finding.solver and finding.solution:
                puzzle = finding.solver.puzzle
                state = puzzle.start
                for number, step in enumerate(islice(finding.solution.route(), _MOST_LEGS), 1):
                    legs.append(Leg[Any](puzzle.scene(state), step.move, number, False))
                    state = step.state
            self._trail = (finding, tuple(legs))
        return self._trail[1]

    def _notice(self) -> Notice:
        tool, solution = self.tool, self.solver.solution
        if self.flash:
            return self.flash
        if failure := self.fewest.editors.drafts.failure:
            return Notice("No backup:", f"{failure}. Save before you quit.", "bad")
        if isinstance(self.focused, Input) and self.focused is not self.search:
            return Notice("", "Enter or Esc goes back to the draft.")
        if tool.is_busy or not solution:
            return Notice("", tool.guide(), "hint" if tool.is_busy else "plain")
        if self.shows_impact:
            return Notice("Impact:", self.solver.explain(self._part))
        if self.shows_route:
            moves = " ".join(leg.move for leg in self._route())
            return Notice("Route:", (moves or "none") if len(moves) < 90 else f"{moves[:88]}…")
        return Notice("", tool.guide())

    def _field_changed(self, key: str, text: str) -> None:
        def edit() -> None:
            self.tool.settle()
            self.document.change(with_field(self.document.level, key, text), gesture=key)

        self.do(edit)

    def on_descendant_focus(self) -> None:
        self.document.history.end_gesture()
        self._present()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input is self.search and isinstance(tool := self.tool, GraphTool):
            self.do(lambda: tool.select(None))

    def on_input_submitted(self) -> None:
        if self.table.row and self.table.row.new_road:
            self._row_chosen(self.table.row)
        else:
            self.focus_draft()

    def _row_pointed(self, row: Row) -> None:
        if isinstance(tool := self.tool, GraphTool):
            self.do(lambda: tool.select(row.road, row.room))

    def _row_chosen(self, row: Row) -> None:
        tool = self.tool
        assert isinstance(tool, GraphTool)

        def add() -> None:
            if row.new_road:
                tool.transform(tool.draft.with_road(row.new_road))
                tool.select(len(tool.draft.roads) - 1)
                with self.search.prevent(Input.Changed):
                    self.search.value = ""
                self.set_focus(self.search)  # the next numbers are another road, not a cost
                text = "a road from {} to {}, cost {}. Type the next, or press Enter."
                self.flash = Notice("Added", text.format(*row.new_road), "good")
            else:
                tool.transform(tool.draft.with_room())
                tool.select(None, tool.draft.rooms)

        self.do(tool.use if row.room else tool.settle if row.road is not None else add)
