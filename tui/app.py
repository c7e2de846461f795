"""The app: which screen is up, and the ways that a puzzle gets in."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.command import CommandPalette, SearchIcon
from textual.filter import LineFilter
from textual.screen import ModalScreen, Screen

from puzzles.drafts.pack import LevelDraft, Pack
from puzzles.errors import InputError, plural
from puzzles.level import Level
from puzzles.sources import STANDARD_INPUT, Source, loads, open_source
from tui.ascii_filter import AsciiFilter
from tui.editing.document import Document, origin_of
from tui.editing.kept_drafts import KeptDraft, KeptDrafts
from tui.opening import Opening
from tui.screens.base import KeyedScreen
from tui.screens.dialogs import Copied, Question
from tui.screens.home import HomeScreen
from tui.screens.home_items import DraftItem
from tui.screens.play import PlayScreen
from tui.settings import Settings
from tui.shelf import Shelf

_LONGEST_PATH = 4096


class FewestApp(App[None]):
    TITLE = "fewest"
    CSS_PATH = "app.tcss"
    BINDINGS = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, opening: Opening | None = None, ascii_only: bool = False) -> None:
        self._extra_filters = [AsciiFilter()] if ascii_only else []
        super().__init__()
        self._opening = opening or Opening()
        self.shelf, self.settings = Shelf(), Settings()
        self.drafts = KeptDrafts()
        self._saved: set[str] = set()  # since the editor was opened
        if self.settings.theme in self.available_themes:
            self.theme = self.settings.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._extra_filters]

    async def on_mount(self) -> None:
        self.watch(self, "theme", lambda name: self.settings.change("theme", name), init=False)
        opening, source = self._opening, self._opening.source
        if source:
            self._shelve(source)
            self.shelf.add(source, opening.reread)
        if opening.edits and source:
            self.edit(source, source.chosen or 0)
        elif opening.blank:
            self._offer_draft(self.drafts.all(), partial(Document, Pack((opening.blank,))))
        elif source:
            await self._start_playing(source)
        else:
            await self.push_screen(HomeScreen(None, 0))

    async def _start_playing(self, source: Source) -> None:
        player = PlayScreen(source, source.chosen or 0)
        await self.push_screen(player)
        if self._opening.route is not None:
            player.replay((), self._opening.route)
        elif self._opening.replays:
            player.action_solution()
        if self.drafts.all():
            self.notify("An unsaved draft is waiting on the home screen.", timeout=4)

    def on_unmount(self) -> None:
        self.drafts.flush()

    def show(self, screen: Screen[Any]) -> None:
        """Make it the only screen."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def play(self, source: Source, index: int) -> None:
        self.show(PlayScreen(source, index))

    def show_home(self, source: Source | None = None, index: int = 0) -> None:
        self.show(HomeScreen(source, index))

    def show_list(self, source: Source, index: int) -> None:
        self.push_screen(HomeScreen(source, index, over_game=True))

    def edit(self, source: Source, index: int) -> None:
        origin = origin_of(source, index)
        begun = [draft for draft in self.drafts.all() if draft.origin == origin]
        self._offer_draft(begun, partial(Document.open, source, index))

    def edit_blank(self, level: LevelDraft) -> None:
        self._open_editor(Document(Pack((level,))))

    def resume_draft(self, draft: KeptDraft) -> None:
        self._open_editor(self.drafts.resume(draft))

    def _offer_draft(self, drafts: list[KeptDraft], afresh: Callable[[], Document]) -> None:
        if not drafts:
            return self._open_editor(afresh())

        def answered(answer: str | None) -> None:
            if answer == "Resume it":
                return self.resume_draft(drafts[0])
            if answer == "Discard it":
                self.drafts.discard(drafts[0].name)
            return self._open_editor(afresh())

        text = f"There is an unsaved draft: {DraftItem(drafts[0]).title}."
        answers = ("Resume it", "Keep it for later", "Discard it")
        self.push_screen(Question("Draft", text, answers), answered)
        return None

    def _open_editor(self, document: Document) -> None:
        from tui.screens.editor import EditorScreen  # most runs never need it

        self._saved = set()
        self.push_screen(EditorScreen(document))

    def saved(self, path: str) -> None:
        self._saved.add(path)
        self.settings.add_own(path)

    def leave_editor(self) -> None:
        """Back to the game that it was opened from, as now saved; or else to the home screen."""
        for source in self.shelf.opened:
            if source.path in self._saved:
                with suppress(InputError):
                    self.shelf.reread(source.path)
        under = self.screen_stack[-2]
        if not isinstance(under, PlayScreen):
            return self.show(HomeScreen(None, 0, shows_own=True))
        self.pop_screen()
        return under.action_reload() if under.source.path in self._saved else None

    def share(self, level: Level) -> None:
        from puzzles.formats.share_code import write_code

        advice = "Paste it into fewest to play it."
        self.push_screen(Copied("Share code", write_code(level), advice))

    def _shelve(self, source: Source) -> None:
        self.shelf.add(source)
        if source.path:
            self.settings.add_recent(source.path)

    def open_path(self, name: str) -> None:
        """Play a file or a built-in level, or raise `InputError` and change nothing."""
        if name == STANDARD_INPUT or (os.path.exists(name) and not os.path.isfile(name)):
            raise InputError("it is not an ordinary file", source=name)  # reading could block
        source = open_source(name)
        self._shelve(source)
        self.play(source, source.chosen or 0)

    def open_text(self, text: str) -> None:
        """Play pasted text, or the file that it names, as when one is dropped on the terminal."""
        name = os.path.expanduser(text[:_LONGEST_PATH].strip().strip("'\"").replace("\0", ""))
        if os.path.isfile(name):
            return self.open_path(name)
        source = Source("Pasted", loads(text))
        self.shelf.unopened_text = ""
        self._shelve(source)
        self.play(source, 0)
        return self.notify(f"Read {plural(len(source.levels), 'puzzle')}.", timeout=3)

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(self.screen, ModalScreen):
            return
        try:
            self.open_text(event.text)
        except InputError as error:
            self.shelf.unopened_text = event.text
            message = f"{error}\nPress o to mend it."
            self.notify(message, title="Not opened", severity="error", timeout=10, markup=False)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, KeyedScreen):
            yield from screen.commands()
        yield SystemCommand("Choose a theme", "", self.action_change_theme)

    def on_command_palette_opened(self) -> None:
        if isinstance(self.screen, CommandPalette):
            for icon in self.screen.query(SearchIcon):
                icon.icon = ">"  # an emoji's width differs from one terminal to the next
