"""Drawing the game to a file, from the menu."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial

from puzzles.errors import InputError
from puzzles.puzzle import Step
from puzzles.sources import Source
from puzzles.text import printable
from tui.background import Background
from tui.control.controller import Host, failure_toast
from tui.control.requests import AskPath, Choose, Toast
from tui.export.files import Order, write
from tui.storage.paths import path_in

_NOW = "It shows the position as it is now."
_ROUTE = "It shows your moves; or before any, the optimal route, which counts as help."
_PACK = "It holds the whole pack with its answers, so it counts as help on this puzzle."


class Exporter:
    """One file at a time, in the background."""

    def __init__(self, host: Host) -> None:
        self._ask, self.background = host.ask, Background(host.post, self._failed)
        self.share = 0.0  # of the drawing that is done

    def begin(
        self,
        suffix: str,
        shows_route: bool,
        source: Source,
        index: int,
        steps: Sequence[Step],
        take_help: Callable[[], None],
    ) -> None:
        level, name = source.levels[index], os.path.basename(source.name)
        levels = source.levels if suffix == ".html" else [level]

        def start(path: str) -> None:
            if suffix == ".html" or (shows_route and not steps):
                take_help()
            self.share, order = 0, Order(path, name, levels, steps, shows_route)
            self.background.run(
                partial(write, order, progress=self._note), partial(self._done, path)
            )

        def take(typed: str) -> None:
            path = os.path.abspath(path_in(typed))
            path += "" if path.lower().endswith(suffix) else suffix
            if not os.path.exists(path):
                return start(path)
            answers = {"Cancel": None, "Replace it": partial(start, path)}
            self._ask(Choose("Save as", f"{path} is already there.", answers))
            return None

        words = os.path.splitext(name)[0] if suffix == ".html" else level.title or level.puzzle.kind
        stem = "-".join(re.findall(r"\w+", words.lower()))[:40] or "puzzle"
        advice = _PACK if suffix == ".html" else _ROUTE if shows_route else _NOW
        self._ask(AskPath(stem + suffix, "", take, advice))

    def _note(self, done: int, total: int) -> None:
        self.share = done / total

    def _done(self, path: str, warning: str | None) -> None:
        text = f"Wrote {printable(path)}"
        self._ask(Toast(f"{text}, but {warning}.", 12, "warning") if warning else Toast(text, 6))

    def _failed(self, error: Exception) -> None:
        is_refusal = type(error) is InputError
        self._ask(
            Toast(str(error), 10, "error", "Not drawn") if is_refusal else failure_toast(error)
        )
