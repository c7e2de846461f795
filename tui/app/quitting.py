"""Quitting, which first gives unsaved drafts and unfinished drawings their chance."""

from typing import Any

from textual.app import App
from textual.screen import Screen

from tui.app.router import Router
from tui.control.requests import Choose
from tui.storage.user_data import UserData


class Quitting:
    """A second request to quit, while its question is showing, is obeyed."""

    def __init__(self, app: App[Any], data: UserData, router: Router) -> None:
        self._app = app
        self._data = data
        self._router = router
        self._question: Screen[Any] | None = None
        router.drawing_ended = self._drawing_ended

    def request(self) -> None:
        """Quits, or asks first if work would be lost."""
        question = None if self._app.screen is self._question else self._last_question()
        if question is None:
            self._app.exit()
            return
        self._router.handle(question)
        self._question = self._app.screen

    def _last_question(self) -> Choose | None:
        if self._data.unwritten_drafts():
            from tui.editor.launcher import last_chance

            return last_chance(self._data, self._router.handle, self._app.exit)
        exporter = self._router.exporter
        if exporter and exporter.background.busy:
            text = "A file is being drawn. fewest will quit once it is written."
            return Choose("Quit", text, {"Stay": None, "Quit without it": self._app.exit})
        return None

    def _drawing_ended(self, went_well: bool) -> None:
        """A quit may be waiting for it. A warning or an error must stay to be read."""
        if self._app.screen is not self._question or self._data.unwritten_drafts():
            return
        if went_well:
            self._app.exit()
        else:
            self._app.pop_screen()
