"""The app: which screen is up, and the ways that a puzzle gets in."""

import os
from collections.abc import Iterable, Sequence
from typing import Any

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.command import CommandPalette, SearchIcon
from textual.filter import LineFilter
from textual.screen import ModalScreen, Screen

from puzzles.errors import InputError, plural
from puzzles.sources import STANDARD_INPUT, Source, loads, open_source
from tui.ascii_filter import AsciiFilter
from tui.opening import Opening
from tui.screens.base import KeyedScreen
from tui.screens.home import HomeScreen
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
        if self.settings.theme in self.available_themes:
            self.theme = self.settings.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._extra_filters]

    async def on_mount(self) -> None:
        self.watch(self, "theme", lambda name: self.settings.change("theme", name), init=False)
        source, reread, replays, route = self._opening
        if source is None:
            await self.push_screen(HomeScreen(None, 0))
            return
        self._shelve(source)
        self.shelf.add(source, reread)
        player = PlayScreen(source, source.chosen or 0)
        await self.push_screen(player)
        if route is not None:
            player.replay((), route)
        elif replays:
            player.action_solution()

    def show(self, screen: Screen[Any]) -> None:
        """Make it the only screen."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.switch_screen(screen)

    def play(self, source: Source, index: int) -> None:
        self.show(PlayScreen(source, index))

    def show_home(self, source: Source | None = None, index: int = 0) -> None:
        self.show(HomeScreen(source, index))

    def show_list(self, source: Source, index: int) -> None:
        self.push_screen(HomeScreen(source, index, over_game=True))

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
