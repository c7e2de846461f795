"""The app's shell: the terminal's input, the theme, the clipboard and the menu."""

import asyncio
import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.command import CommandPalette, SearchIcon
from textual.filter import LineFilter
from textual.screen import ModalScreen, Screen

from tui.app.quitting import Quitting
from tui.app.router import Router
from tui.control import requests
from tui.control.requests import Request
from tui.storage.user_data import UserData
from tui.terminal.ascii_filter import AsciiFilter
from tui.terminal.clipboard import copy_to_system
from tui.terminal.input_queue import InputQueue
from tui.widgets.screen import ControlledScreen, Requested


class FewestApp(App[None]):
    """It shows whatever its router is asked for."""

    TITLE = "fewest"
    CSS_PATH = "shell.tcss"
    BINDINGS = [Binding("ctrl+c", "copy_or_quit", show=False, priority=True)]

    def __init__(
        self,
        first: Request | None = None,
        ascii_only: bool = False,
        ready: Callable[[], object] = lambda: None,
    ) -> None:
        """`first` is what to show, if not the home screen. `ready` is called once it is up."""
        self._extra_filters = [AsciiFilter()] if ascii_only else []
        if os.environ.get("NO_COLOR") == "":  # by the convention it is unset, but not to Textual
            del os.environ["NO_COLOR"]
        super().__init__()
        self._first = first
        self._when_ready = ready
        self.data = UserData(lambda notice: self.handle(requests.Toast(notice, 12, "warning")))
        self.input_queue = InputQueue(self, super().on_event)
        self._router = Router(self, self.data, self.input_queue)
        self._quitting = Quitting(self, self.data, self._router)
        if self.data.settings.theme in self.available_themes:
            self.theme = self.data.settings.theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._extra_filters]

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.input_queue.add(event)
        else:
            await super().on_event(event)

    def on_mount(self) -> None:
        self.watch(self, "theme", lambda name: self.data.settings.change("theme", name), init=False)
        if isinstance(self._first, requests.Play | requests.Edit):
            self._router.opener.remember(self._first.source)
        first = requests.Browse() if self._first is None else self._first
        if isinstance(first, requests.Play) and self.data.has_drafts:
            first = first._replace(remark="An unsaved draft is waiting on the home screen.")
        # While the app mounts, Textual would draw the screen, throw that away, and draw it again.
        self.call_next(self.handle, first)

    def on_ready(self) -> None:
        self.call_after_refresh(self._when_ready)

    def on_unmount(self) -> None:
        self.data.close()

    def on_requested(self, message: Requested) -> None:
        self.handle(message.request)

    def handle(self, request: Request) -> None:
        """Does what a feature asks."""
        self._router.handle(request)

    def action_open(self) -> None:
        self._router.offer_to_open()

    def on_paste(self, event: events.Paste) -> None:
        if not isinstance(self.screen, ModalScreen):
            self._router.opener.paste(event.text)
        elif not isinstance(self.screen, CommandPalette):
            self.handle(requests.Toast("Close this first, and then paste again."))

    def copy_to_clipboard(self, text: str) -> None:
        super().copy_to_clipboard(text)
        copy_to_system(text)

    async def action_copy_or_quit(self) -> None:
        if text := getattr(self.focused, "selected_text", "") or self.screen.get_selected_text():
            self.copy_to_clipboard(text)
            self.handle(requests.Toast("Copied.", 2))
        else:
            await self.action_quit()

    async def action_quit(self) -> None:
        self._quitting.request()

    def end(self, status: int) -> None:
        """Leave in good order, from a signal's handler."""
        try:
            asyncio.get_running_loop().call_soon_threadsafe(partial(self.exit, return_code=status))
        except RuntimeError:  # the terminal is not yet taken, or is already given back
            raise SystemExit(status) from None

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, ControlledScreen):
            yield from screen.menu()
        yield SystemCommand("Choose a theme", "", self.action_change_theme)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, ModalScreen):  # a dialog must be on top to be answered
            super().action_command_palette()

    def on_command_palette_opened(self) -> None:
        if isinstance(self.screen, CommandPalette):
            for icon in self.screen.query(SearchIcon):
                icon.icon = ">"  # an emoji's width differs from one terminal to the next
