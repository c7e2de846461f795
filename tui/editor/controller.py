"""Editing a pack: its tool, the solver that follows it, and the ways out."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from puzzles.errors import InvalidPuzzleError, RefusedEditError
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.readers.sources import Source
from puzzles.text import printable
from solvers.analysis.par_changes import Part
from tui.background import Background
from tui.control.commands import command, has_command
from tui.control.controller import Controller, Heading, Host, failure_notice
from tui.control.game_board import with_tiles
from tui.control.notice import Notice, Offer, refusal
from tui.control.requests import Choose, Play, Toast, share
from tui.drawing.picture import Frame, Mark, Picture
from tui.editor.document import Document
from tui.editor.draft_solver import DraftSolver, Survey
from tui.editor.fields import field_texts
from tui.editor.graph_tool import GraphTool
from tui.editor.grid_tool import GridTool
from tui.editor.pack_editor import PackEditor
from tui.editor.pack_pars import PackPars
from tui.editor.reshaper import Reshaper
from tui.editor.route_walk import RouteWalk
from tui.editor.saving import Saving
from tui.editor.table import Table
from tui.editor.tool import Tool
from tui.shapes import parts_for
from tui.storage.progress import help_key_of
from tui.storage.user_data import UserData
from tui.wording.level_survey import finding_rows
from tui.wording.results import HELP_COSTS

Overlay = Literal["route", "impact", "findings"]

_IDLE = Mark("idle", "chosen", "=")


class EditorDisplay(NamedTuple):
    heading: Heading
    frame: Frame | None  # none while the table stands in for the board
    marks: Mapping[Part, Mark]
    fields: Mapping[str, str]
    par: Notice
    notice: Notice
    findings: list[tuple[str, str]]


class EditorController(Controller):
    """A command may return a notice, or refuse with `RefusedEditError`.

    `leave` closes the editor, and gets the paths that were saved.
    """

    def __init__(
        self, host: Host, data: UserData, document: Document, leave: Callable[[set[str]], None]
    ) -> None:
        super().__init__(host)
        self._data = data
        self.document = document
        self._leave = leave
        self.solver = DraftSolver(Background(host.post, self.failed))
        self.table = Table()
        self._pack_editor = PackEditor(document)
        self._overlay: Overlay | None = None
        self._walk, self.pars = RouteWalk(self.solver), PackPars(Background(host.post, self.failed))
        self.shows_pack = False
        self._reshaper = Reshaper(document, host.post, self._tell)
        self._is_playtesting = self._in_field = False
        self._flash: Notice | None = None
        self._has_warned = False  # that the route is help
        self._saved_paths: set[str] = set()
        self._backed_up = (document.pack, document.is_unsaved)
        self._take_tool()

    def _take_tool(self) -> None:
        document = self.document
        draft = self.document.level.draft
        self._tooled = (document.pack.at, draft.kind)
        make_tool = parts_for(draft.scene()).tool.load()
        self.tool: Tool[Any] = make_tool(document, self.table, self.host.post)

    def _tell(self, notice: Notice) -> None:
        self._flash = notice

    def failed(self, error: Exception) -> None:
        self._flash = failure_notice(error)

    @property
    def parts(self) -> Sequence[object]:
        return self._pack_editor, self._reshaper, self.tool

    def allows(self, name: str) -> bool:
        if name in ("turn", "reorder", "remove"):
            return len(self.document.pack.levels) > 1
        is_a_tools = has_command(GridTool, name) or has_command(GraphTool, name)
        return has_command(self.tool, name) or not is_a_tools

    def run(self, name: str, *arguments: object) -> None:
        self._flash = None
        if name != "back" and not has_command(self.tool, name):
            self.tool.settle()
        try:
            if isinstance(result := super().run(name, *arguments), Notice):
                self._flash = result
        except RefusedEditError as error:
            self._flash = refusal(str(error))

    def labels(self) -> Mapping[str, str]:
        return {"switch_view": "Map" if self.tool.in_table else "Table"}

    def help_topic(self) -> tuple[Kind | None, str]:
        brushes = ", ".join(f"{brush.key} {brush.name}" for brush in self.tool.brushes)
        advice = f"Arrows move the cursor. A brush's key picks it and uses it: {brushes}."
        return with_tiles(self.tool.draft.kind, self.tool.tiles), advice

    @property
    def pace(self) -> float | None:
        return 0.15 if self.solver.background.busy else None  # for the solver's progress

    def resume(self) -> None:
        self._is_playtesting = False

    def catch_up(self) -> None:
        document = self.document
        draft = self.document.level.draft
        if (document.pack.at, draft.kind) != self._tooled:
            self._take_tool()
        self.tool.catch_up()
        if (document.pack, document.is_unsaved) != self._backed_up:
            self._backed_up = (document.pack, document.is_unsaved)
            document.back_up(self._data.drafts)
        if not self._is_playtesting:
            self.solver.follow(draft, self._survey)
            self._walk.catch_up()
            if self.shows_pack:
                self.pars.follow(document.pack.levels)
        if (solution := self.solver.solution) and solution.cost is not None and self.solver.draft:
            document.pars[self.solver.draft] = solution.cost

    @property
    def _survey(self) -> Survey:
        if self._overlay == "impact":
            return self.tool.surroundings
        return "routes" if self._overlay == "route" else self._overlay

    def stop(self) -> None:
        self.solver.stop()
        self.pars.stop()
        self._reshaper.stop()

    def note_focus(self, in_field: bool) -> None:
        """The keyboard has gone to another part of the screen."""
        self._in_field = in_field
        self.document.history.end_gesture()

    @command
    def overlay(self, name: Overlay) -> Notice | None:
        """Show it in place of any other, or hide it."""
        original = self.document.original
        progress = self._data.progress
        if name == "route" and original and progress.is_at_stake(original):
            if not self._has_warned:
                self._has_warned = True
                return Notice("Route?", f"{HELP_COSTS} Ask again to see it.", "hint")
            progress.note_help(help_key_of(original))
        self._overlay = None if self._overlay == name else name
        return None

    @command
    def walk(self, by: int) -> Notice | None:
        """Along the route, which is first shown."""
        if self._overlay != "route":
            return self.overlay("route")
        self._walk.step(by)
        if cell := self._walk.focus(self.tool.draft.scene()):
            self.tool.go(cell)  # the view follows the cursor
        return None

    @command
    def turn_route(self, by: int) -> Notice | None:
        """To another of the optimal routes."""
        if self._overlay != "route":
            return self.overlay("route")
        self._walk.turn(by)
        return None

    @command
    def show_pack(self) -> None:
        """Shows the pack's list, or hides it."""
        self.shows_pack = not self.shows_pack

    @command
    def playtest(self) -> None:
        source = Source("Playtest", [self._built()])
        self.host.ask(Play(source, is_playtest=True, original=self.document.original))
        self._is_playtesting = True
        self.solver.stop()

    @command
    def share(self) -> None:
        self.host.ask(share(self._built()))

    def _built(self) -> Level:
        try:
            return self.document.level._replace(draft=self.tool.draft).build()
        except InvalidPuzzleError as error:
            raise RefusedEditError(f"{error} first") from None

    @command
    def save(self, elsewhere: bool = False) -> None:
        Saving(self.document, self.host.ask, self._saved, self._not_saved).begin(elsewhere)

    def _saved(self, path: str) -> None:
        self._saved_paths.add(path)
        self._data.settings.add_own(path)
        self._flash = Notice("Saved", printable(os.path.basename(path)), "good")

    def _not_saved(self, complaint: str) -> None:
        if self.document.is_unsaved:
            has_backup = not self._data.drafts.unwritten()
            complaint += " The draft is kept." if has_backup else " There is no backup either."
        self._flash = Notice("Not saved:", complaint, "bad")

    @command
    def discard(self) -> None:
        def throw_away() -> None:
            self.document.saved = self.document.pack.contents
            self.document.back_up(self._data.drafts)
            self._leave(self._saved_paths)

        text = "Throw away the changes since the last save? This can't be undone."
        self.host.ask(Choose("Discard", text, {"Keep them": None, "Discard": throw_away}))

    def back(self) -> None:
        if not (self._reshaper.stop() or self.tool.cancel()):
            if self.document.is_unsaved:
                self.host.ask(Toast(self._data.drafts.whereabouts(), 4))
            self._leave(self._saved_paths)

    def display(self) -> EditorDisplay:
        document = self.document
        level = self.document.level
        tool = self.tool
        marks = self.solver.marks() if self._overlay == "impact" else {}
        frame = None
        findings = self.solver.findings if self._overlay == "findings" else None
        if findings:
            marks = dict.fromkeys(findings.idle or (), _IDLE)
        if not tool.in_table:
            scene = tool.draft.scene()
            trail = None
            if self._overlay == "route":
                scene = self._walk.scene(scene)
                trail = self._walk.trail()
            picture = Picture[Any](scene, trail=trail or (), marks=marks, **tool.overlays())
            frame = Frame(tool.view, picture)
        name = os.path.basename(document.file.path) if document.file else level.draft.kind.name
        place = f"Edit {printable(name)}"
        if len(document.pack.levels) > 1:
            place += f" {document.pack.at + 1}/{len(document.pack.levels)}"
        state = "saved" if document.file else ""
        if document.is_unsaved:
            state = "unsaved"
        heading = Heading(place, printable(level.title or ""), state)
        par = self.solver.par_notice(level.limit)
        rows = finding_rows(level.draft, findings, in_brief=True) if findings else []
        fields = field_texts(level) | tool.fields()
        return EditorDisplay(heading, frame, marks, fields, par, self._notice(), rows)

    def _notice(self) -> Notice:
        tool = self.tool
        if self._flash:
            return self._flash
        if failure := self._data.drafts.failure:
            return Notice("No backup:", f"{failure}. Save before you quit.", "bad")
        if self._in_field:
            return Notice("", "Enter or Esc goes back to the draft.")
        if tool.is_busy or not self.solver.solution:
            return Notice("", tool.guide(), "hint" if tool.is_busy else "plain")
        if self._overlay == "findings":
            if not (findings := self.solver.findings):
                return Notice("", "Analysing…")
            offers = (Offer("^r", "Remove what is idle", "prune"),) if findings.idle else ()
            return Notice("", "What is idle changes neither par nor routes.", offers=offers)
        if self._overlay == "impact":
            return Notice("Impact:", self.solver.explain(tool.part))
        if self._overlay == "route":
            return self._walk.notice()
        return Notice("", tool.guide())
