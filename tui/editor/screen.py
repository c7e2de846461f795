"""Editing a level: what each key, click and command does."""

import os
from collections.abc import Callable, Iterator

from textual import events
from textual.actions import SkipAction
from textual.app import SystemCommand
from textual.binding import Binding
from textual.widgets import Input

from puzzles.drafts.pack import LevelDraft, Pack, blank_draft
from puzzles.errors import InputError, InvalidPuzzleError, RefusedEditError
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.registry import find_kind
from puzzles.scene import Cell
from puzzles.sources import load, loads
from puzzles.text import plural
from tui.editor import keys as editor_keys
from tui.editor import saving
from tui.editor.draft_board import DraftBoard
from tui.editor.graph_tool import GraphTool
from tui.editor.panel import FieldBox
from tui.editor.table import GraphTable
from tui.control.notice import Notice
from tui.screens.drafting import DraftingScreen
from tui.screens.playtest import PlaytestScreen
from tui.storage.paths import path_in
from tui.widgets.dialogs import Question
from tui.widgets.keys import bindings


class EditorScreen(DraftingScreen):
    KEYS = editor_keys.KEYS
    # Priority bindings run in the order typed, however fast. A field still gets its letters.
    BINDINGS = [
        *bindings((key for key in KEYS if not key.action.startswith("turn(")), priority=True),
        *bindings(key for key in KEYS if key.action.startswith("turn(")),  # a list pages first
        *(
            Binding(key, f"typed({ord(symbol)})", show=False, priority=True)
            for key, symbol in editor_keys.symbol_keys()
        ),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in (*editor_keys.GRAPH_ACTIONS, "resize"):
            return isinstance(self.tool, GraphTool) != (action == "resize")
        return action not in ("turn", "reorder", "remove") or len(self.document.pack.levels) > 1

    def labels_now(self) -> dict[str, str]:
        return {"switch_view": "Map" if self.in_table else "Table"}

    def help_topic(self) -> tuple[Kind | None, str]:
        brushes = ", ".join(f"{brush.key} {brush.name}" for brush in self.tool.brushes)
        advice = f"Arrows move the cursor. A brush's key picks it and uses it: {brushes}."
        return self.tool.draft.kind, advice

    @property
    def _graph_tool(self) -> GraphTool:
        assert isinstance(self.tool, GraphTool)
        return self.tool

    def on_draft_board_touched(self, event: DraftBoard.Touched) -> None:
        tool, spot = self.tool, event.spot
        if event.how == "release":
            self.do(tool.release)
        else:
            touch = {"press": tool.press, "drag": tool.drag, "rub": tool.rub}[event.how]
            self.do(lambda: touch(spot))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if isinstance(self.focused, Input) and not (event.widget and event.widget.focusable):
            self.focus_draft()

    def commands(self) -> Iterator[SystemCommand]:
        self.focus_draft()
        return super().commands()

    def _on_draft(self, edit: Callable[[], object]) -> None:
        """An edit whose key a field needs for itself."""
        if isinstance(self.focused, Input):
            raise SkipAction
        self.do(edit)

    def action_step(self, rows: int, columns: int) -> None:
        if isinstance(self.focused, GraphTable):
            self.focused.action_step(rows)
        elif rows and self.focused is self.search:
            self.focus_draft()
        elif rows and isinstance(self.focused, FieldBox):
            self.focus_next() if rows > 0 else self.focus_previous()
        else:
            self._on_draft(lambda: self.tool.step((rows, columns)))

    def action_typed(self, code: int) -> None:
        self.do(lambda: self.tool.typed(chr(code)))

    def action_use(self) -> None:
        if isinstance(self.focused, GraphTable):
            self.focused.action_choose()
        else:
            self.do(self.tool.use)

    def action_grab(self) -> None:
        if isinstance(self.focused, FieldBox):
            self.focus_draft()
        elif isinstance(self.focused, GraphTable):
            self.focused.action_choose()
        else:
            self._on_draft(self.tool.grab)

    def action_erase(self) -> None:
        self._on_draft(self.tool.erase)

    def action_backspace(self) -> None:
        self._on_draft(self.tool.backspace)

    def action_pick(self, index: int) -> None:
        self.focus_draft()
        self.do(lambda: self.tool.pick(index))

    def action_turn_brush(self, by: int) -> None:
        self.action_pick(self.tool.brushes.index(self.tool.brush) + by)

    def action_cycle_road(self, by: int) -> None:
        self.do(lambda: self._graph_tool.cycle_road(by))

    def action_reverse(self) -> None:
        self.do(self._graph_tool.reverse)

    def action_nudge_cost(self, by: int) -> None:
        self.do(lambda: self._graph_tool.nudge_cost(by))

    def action_resize(self, side: Cell, by: int) -> None:
        self._on_draft(lambda: self.tool.stretch(side, by))

    def action_shift(self, heading: Cell) -> None:
        self.action_resize(heading, 1)

    def action_rotate(self) -> None:
        self.do(lambda: self.tool.transform(self.tool.draft.rotated()))

    def action_mirror(self) -> None:
        self.do(lambda: self.tool.transform(self.tool.draft.mirrored()))

    def action_zoom(self, by: int) -> None:
        self.board.zoom(by)

    def action_switch_view(self) -> None:
        self.tool.settle()
        self.prefers_table = wants_table = not self.in_table
        too_large = Notice("", "This maze is too large for the map.")
        self.say(too_large if self.in_table != wants_table else None)

    def action_search(self) -> None:
        self.prefers_table = self.prefers_table or not self.in_table
        self.show()
        self.set_focus(self.search)

    def action_route(self) -> None:
        self.shows_route, self.shows_impact = not self.shows_route, False
        self.do(self.tool.settle)

    def action_impact(self) -> None:
        self.shows_route, self.shows_impact = False, not self.shows_impact
        self.do(self.tool.settle)

    def action_undo(self) -> None:
        self._travel(back=True)

    def action_redo(self) -> None:
        self._travel(back=False)

    def _travel(self, back: bool) -> None:
        self._finish_typing()
        history = self.document.history
        moved = history.undo() if back else history.redo()
        self.say(None if moved else Notice("", f"There is nothing to {'un' if back else 're'}do."))

    def _finish_typing(self) -> None:
        if isinstance(self.focused, FieldBox):
            self.focused.commit()
        self.tool.settle()

    def _repack(self, pack: Pack) -> None:
        self.tool.settle()
        self.document.history.record(pack)

    def action_turn(self, by: int) -> None:
        self._finish_typing()
        pack = self.document.pack
        self.do(lambda: self._repack(pack._replace(at=(pack.at + by) % len(pack.levels))))

    def action_add(self, kind: str) -> None:
        """An untouched blank gives way to the new one."""
        pack, blank = self.document.pack, LevelDraft(blank_draft(find_kind(kind)))
        untouched = pack.level == LevelDraft(blank_draft(pack.level.draft.kind))
        self.do(lambda: self._repack(pack.replacing(blank) if untouched else pack.adding(blank)))

    def action_duplicate(self) -> None:
        pack = self.document.pack
        self.do(lambda: self._repack(pack.adding(pack.level._replace(text=""))))

    def action_reorder(self, by: int) -> None:
        self.do(lambda: self._repack(self.document.pack.reordered(by)))

    def action_remove(self) -> None:
        self.do(lambda: self._repack(self.document.pack.replacing()))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        try:
            levels = (
                load(path) if os.path.isfile(path := path_in(event.text)) else loads(event.text)
            )
        except InputError as error:
            return self.say(Notice("Not pasted:", str(error), "bad"))
        self._repack(self.document.pack.adding(*map(LevelDraft.of, levels)))
        return self.say(Notice("Added", f"{plural(len(levels), 'puzzle')} to the pack.", "good"))

    def _built(self) -> Level:
        self._finish_typing()
        try:
            return self.document.level._replace(draft=self.tool.draft).build()
        except InvalidPuzzleError as error:
            raise RefusedEditError(f"{error} first") from None

    def action_playtest(self) -> None:
        def playtest() -> None:
            self.app.push_screen(PlaytestScreen(self._built()))
            self.solver.stop()

        self.do(playtest)

    def action_share(self) -> None:
        self.do(lambda: self.fewest.share(self._built()))

    def action_save(self, elsewhere: bool = False) -> None:
        async def save() -> None:
            outcome = await saving.save(self.app, self.document, elsewhere)
            if outcome and outcome.tone == "good" and self.document.file:
                self.fewest.editors.saved(self.document.file.path)
            elif outcome and self.document.is_unsaved:
                has_backup = not self.fewest.editors.drafts.unwritten()
                fate = "The draft is kept." if has_backup else "There is no backup either."
                outcome = outcome._replace(text=f"{outcome.text} {fate}")
            self.say(outcome)

        self._finish_typing()
        self.run_worker(save())

    def action_discard(self) -> None:
        def answered(answer: str | None) -> None:
            if answer == "Discard":
                self.document.saved = self.document.pack.levels
                self.fewest.editors.drafts.discard(self.document.name)
                self.fewest.editors.leave_editor()

        text = "Throw away the changes since the last save? This can't be undone."
        self.app.push_screen(Question("Discard", text, ("Keep them", "Discard")), answered)

    def action_back(self) -> None:
        if self.focused not in (self.board, self.table):
            self.focus_draft()
        elif not self.tool.cancel():
            if self.document.is_unsaved:
                self.notify(self.fewest.editors.drafts.whereabouts(), timeout=4, markup=False)
            return self.fewest.editors.leave_editor()
        return self.say(None)
