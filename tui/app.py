"""The app: which screen is up, and the ways that a puzzle gets in."""

import asyncio
import gc
import os
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.command import CommandPalette, SearchIcon
from textual.filter import LineFilter
from textual.screen import ModalScreen, Screen

from puzzles.errors import AmbiguousCommentsError, InputError
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.registry import all_kinds
from puzzles.sources import STANDARD_INPUT, Source, loads, open_source
from tui.opening import Opening
from tui.play.screen import PlayScreen
from tui.storage.files import data_folder
from tui.storage.library import GENERATED, Library, keep_pasted
from tui.storage.paths import path_in
from tui.storage.progress import ProgressStore
from tui.storage.settings import Settings
from tui.terminal.ascii_filter import AsciiFilter
from tui.terminal.clipboard import copy_to_system
from tui.terminal.input_queue import InputQueue
from tui.widgets.screen import KeyedScreen
from tui.wording.phrases import guess_in, summary
from tui.wording.results import daily_line

if TYPE_CHECKING:
    from tui.editor.launcher import EditorLauncher
    from tui.generator.dialogs import Choices
    from tui.storage.drafts import KeptDraft


class FewestApp(App[None]):
    """Each screen but the game is imported when first needed, which keeps the first frame quick."""

    TITLE = "fewest"
    CSS_PATH = "app.tcss"
    BINDINGS = [Binding("ctrl+c", "copy_or_quit", show=False, priority=True)]

    def __init__(self, opening: Opening | None = None, ascii_only: bool = False) -> None:
        self._extra_filters = [AsciiFilter()] if ascii_only else []
        super().__init__()
        self._opening = opening or Opening()
        self.input_queue = InputQueue(self, super().on_event)
        self.library, self.settings = Library(), Settings()
        self._choices: Choices | None = None  # for the last new puzzle
        if self.settings.theme in self.available_themes:
            self.theme = self.settings.theme

    @cached_property
    def editors(self) -> "EditorLauncher":
        from tui.editor.launcher import EditorLauncher

        return EditorLauncher(self)

    @cached_property
    def progress(self) -> ProgressStore:
        return ProgressStore(partial(self.notify, severity="warning", timeout=12, markup=False))

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._extra_filters]

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.input_queue.add(event)
        else:
            await super().on_event(event)

    async def on_mount(self) -> None:
        self.watch(self, "theme", lambda name: self.settings.change("theme", name), init=False)
        opening, source = self._opening, self._opening.source
        if source:
            self._add_to_library(source)
            self.library.add(source, opening.reread)
        if opening.edits and source:
            self.editors.edit(source, source.chosen or 0)
        elif opening.kind:
            self.editors.edit_blank(opening.kind, opening.limit, offers=True)
        elif source:
            await self._start_playing(source)
        else:
            self.show_home()

    async def _start_playing(self, source: Source) -> None:
        player = PlayScreen(source, source.chosen or 0, is_recorded=not self._opening.replays)
        await self.push_screen(player)
        if self._opening.route is not None:
            player.replay((), self._opening.route)
        elif self._opening.replays:
            player.action_solution()
        if os.path.exists(data_folder() / "drafts") and self.editors.drafts.all():
            self.notify("An unsaved draft is waiting on the home screen.", timeout=4)

    def on_ready(self) -> None:
        gc.enable()

    def unwritten_drafts(self) -> "list[KeptDraft]":
        return self.editors.drafts.unwritten() if "editors" in vars(self) else []

    def copy_to_clipboard(self, text: str) -> None:
        super().copy_to_clipboard(text)
        copy_to_system(text)

    async def action_copy_or_quit(self) -> None:
        text = getattr(self.focused, "selected_text", "") or self.screen.get_selected_text()
        if text:
            self.copy_to_clipboard(text)
            self.notify("Copied.", timeout=2)
        else:
            await self.action_quit()

    async def action_quit(self) -> None:
        if drafts := self.unwritten_drafts():
            self.editors.ask_before_quitting(drafts)
        else:
            self.exit()

    def end(self, status: int) -> None:
        """Leave in good order, from a signal's handler."""
        try:
            asyncio.get_running_loop().call_soon_threadsafe(partial(self.exit, return_code=status))
        except RuntimeError:  # the terminal is not yet taken, or is already given back
            raise SystemExit(status) from None

    def on_unmount(self) -> None:
        if "editors" in vars(self):
            self.editors.drafts.flush()
        if "progress" in vars(self):
            self.progress.close()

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

    def show_home(
        self, source: Source | None = None, index: int = 0, shows_own: bool = False
    ) -> None:
        from tui.home.screen import HomeScreen

        self.show(HomeScreen(source, index, shows_own=shows_own))

    def show_list(self, source: Source, index: int) -> None:
        from tui.home.screen import HomeScreen

        self.push_screen(HomeScreen(source, index, over_game=True))

    def new_puzzle(self, kind: Kind, asks: bool = True) -> None:
        from solvers.generate.climb import generate
        from tui.generator.dialogs import Choices, Making, NewPuzzle

        def make(choices: Choices | None) -> None:
            if choices:
                self._choices = choices
                making = Making("New puzzle", partial(generate, choices.request()))
                self.push_screen(making, partial(self._play_made, Source(GENERATED, [])))

        choices = (self._choices or Choices())._replace(kind=all_kinds().index(kind))
        if asks or not self._choices:
            self.push_screen(NewPuzzle(choices), make)
        else:
            make(choices)

    def play_daily(self) -> None:
        from solvers.generate.daily import daily_level
        from tui.generator.dialogs import Making

        today = date.today()
        source = Source(f"Daily {today}", [], day=str(today))
        making = Making(source.name, partial(daily_level, today))
        self.push_screen(making, partial(self._play_made, source))

    def _play_made(self, source: Source, level: Level | None) -> None:
        if level:
            self.play(source._replace(levels=[level]), 0)

    def share_daily(self, day: date) -> None:
        from tui.widgets.dialogs import Copied

        if result := self.progress.daily(day):
            line = daily_line(day, result, self.progress.streak(day))
            self.push_screen(Copied("Daily result", line, "It spoils nothing."))

    def share(self, level: Level) -> None:
        from puzzles.formats.share_code import write_code
        from tui.widgets.dialogs import Copied

        advice = "Paste it into fewest to play it."
        self.push_screen(Copied("Share code", write_code(level), advice))

    def _add_to_library(self, source: Source) -> None:
        self.library.add(source)
        if source.path:
            self.settings.add_recent(source.path)
        if guess := guess_in(source.levels):
            self.notify(guess, severity="warning", timeout=8, markup=False)

    def open_path(self, name: str, comments: bool | None = None) -> None:
        """Play a file or a built-in level, or raise `InputError` and change nothing."""
        if name == STANDARD_INPUT or (os.path.exists(name) and not os.path.isfile(name)):
            raise InputError("it is not an ordinary file", source=name)  # reading could block
        read = partial(open_source, name, None, comments)
        try:
            source = read()
        except AmbiguousCommentsError as error:
            return self._ask_about_comments(error, partial(self.open_path, name))
        self._add_to_library(source)
        self.library.add(source, read)
        return self.play(source, source.chosen or 0)

    def open_text(self, text: str, comments: bool | None = None) -> None:
        """Play pasted text, or the file that it names, as when one is dropped on the terminal."""
        if os.path.isfile(name := path_in(text)):
            return self.open_path(name)
        try:
            source = Source("Pasted", loads(text, comments=comments))
        except AmbiguousCommentsError as error:
            self.library.unopened_text = text
            return self._ask_about_comments(error, partial(self.open_text, text))
        self.library.unopened_text = ""
        try:
            source, fate = source._replace(path=keep_pasted(source.levels)), "It is kept under Mine"
        except OSError as error:
            fate = f"It can't be kept: {error.strerror}"
        self.library.add(source)
        self.play(source, 0)
        reading = guess_in(source.levels) or f"Read {summary(source.levels)}."
        return self.notify(f"{reading}\n{fate}.", timeout=6, markup=False)

    def _ask_about_comments(
        self, error: AmbiguousCommentsError, reopen: Callable[[bool], None]
    ) -> None:
        from tui.widgets.dialogs import Question

        def answered(answer: str | None) -> None:
            try:
                if answer:
                    reopen(answer == "A comment mark")
            except InputError as later:
                self.notify(str(later), title="Not opened", severity="error", markup=False)

        text = f"On line {error.line}, {error.doubt}. Which is it?"
        self.push_screen(Question("Two readings", text, ("A comment mark", "A wall")), answered)

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(self.screen, ModalScreen):
            return
        try:
            self.open_text(event.text)
        except InputError as error:
            self.library.unopened_text = event.text
            message = f"{error}\nPress o to mend it."
            self.notify(message, title="Not opened", severity="error", timeout=10, markup=False)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, KeyedScreen):
            yield from screen.commands()
        yield SystemCommand("Choose a theme", "", self.action_change_theme)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, ModalScreen):  # a dialog must be on top to be answered
            super().action_command_palette()

    def on_command_palette_opened(self) -> None:
        if isinstance(self.screen, CommandPalette):
            for icon in self.screen.query(SearchIcon):
                icon.icon = ">"  # an emoji's width differs from one terminal to the next
