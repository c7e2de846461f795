"""Drawing the game to a file, from the menu."""

import os
from collections.abc import Callable
from functools import partial

from puzzles.errors import InputError
from puzzles.text import printable
from tui.background import Background, Post
from tui.control.controller import failure_toast
from tui.control.requests import Ask, AskPath, Choose, Draw, Toast
from tui.export.files import Order, write
from tui.storage.paths import file_stem, path_in

_NOW = "It shows the position as it is now."
_ROUTE = "It shows your moves; or before any, the optimal route, which counts as help."
_PACK = "It holds the whole pack with its answers, so it counts as help on this puzzle."


class Exporter:
    """One file at a time, in the background. `ended` hears whether all went well."""

    def __init__(self, post: Post, ask: Ask, ended: Callable[[bool], None]) -> None:
        self._ask, self._ended, self.background = ask, ended, Background(post, self._failed)
        self._request: Draw

    def begin(self, request: Draw) -> None:
        """Ask where to put it, and then draw it."""
        if self.background.busy:
            self._ask(Toast("The last file is still being drawn. Try again once it is written."))
            return
        self._request = request
        suffix = request.suffix
        level = request.source.levels[request.at]
        if suffix == ".html":
            words = os.path.splitext(os.path.basename(request.source.name))[0]
            advice = _PACK
        else:
            words = level.title or level.puzzle.kind
            advice = _ROUTE if request.shows_route else _NOW
        self._ask(AskPath((file_stem(words) or "puzzle") + suffix, "", self._take_path, advice))

    def _take_path(self, typed: str) -> None:
        path = os.path.abspath(path_in(typed))
        suffix = self._request.suffix
        path += "" if path.lower().endswith(suffix) else suffix
        if os.path.exists(path):
            answers = {"Cancel": None, "Replace it": partial(self._start, path)}
            self._ask(Choose("Save as", f"{path} is already there.", answers))
        else:
            self._start(path)

    def _start(self, path: str) -> None:
        suffix, shows_route, source, at, steps, take_help, progress = self._request
        if suffix == ".html" or (shows_route and not steps):
            take_help()
        levels = source.levels if suffix == ".html" else [source.levels[at]]
        order = Order(path, os.path.basename(source.name), levels, steps, shows_route)
        progress(0)
        self._ask(Toast(f"Drawing {printable(os.path.basename(path))}… You can play on.", 3))
        job = partial(write, order, progress=lambda done, total: progress(done / total))
        self.background.run(job, partial(self._done, path))

    def _done(self, path: str, warning: str | None) -> None:
        self._request.progress(None)
        text = f"Wrote {printable(path)}"
        self._ask(Toast(f"{text}, but {warning}.", 12, "warning") if warning else Toast(text, 6))
        self._ended(not warning)

    def _failed(self, error: Exception) -> None:
        self._request.progress(None)
        is_refusal = type(error) is InputError
        self._ask(
            Toast(str(error), 10, "error", "Not drawn") if is_refusal else failure_toast(error)
        )
        self._ended(False)
