"""Asking the generator for a puzzle, and waiting for it."""

import os
from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button

from puzzles.level import Level
from puzzles.registry import all_kinds
from puzzles.spec import GridSpec
from solvers.budget import Budget
from solvers.difficulty import Difficulty
from solvers.generate.request import Request, UnmetRequestError
from tui.background import Background
from tui.widgets.dialogs import Dialog
from tui.widgets.keys import Key, arrow_keys, bindings
from tui.widgets.text import Words, clickable
from tui.wording.phrases import progress_bar, sentence

_SIDES = (None, 5, 6, 7, 8, 10, 12)
_ROOMS = (None, 6, 9, 12, 16, 20, 25)


class Choices(NamedTuple):
    """Each as its place in the dialog's row."""

    kind: int = 0
    difficulty: int = 1
    size: int = 0

    def request(self) -> Request:
        kind, seed = all_kinds()[self.kind], str(int.from_bytes(os.urandom(3)))
        request, side = Request(kind, seed, list(Difficulty)[self.difficulty]), _SIDES[self.size]
        if isinstance(kind.spec, GridSpec):
            return request._replace(size=(side, side) if side else None)
        return request._replace(rooms=_ROOMS[self.size])


class NewPuzzle(Dialog[Choices]):
    AUTO_FOCUS = ""
    BINDINGS = bindings((*arrow_keys("step"), Key("enter,n", "make")), priority=True)

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices, self._row, self._table = list(choices), 0, Words()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog small") as dialog:
            dialog.border_title = "New puzzle"
            yield self._table
            with Horizontal(id="buttons"):
                yield Button("Make it  enter", "primary", compact=True, action="screen.make")
                yield Button("Cancel  esc", compact=True, action="screen.dismiss")

    def on_mount(self) -> None:
        self.action_step(0, 0)

    def _rows(self) -> list[tuple[str, list[str]]]:
        if isinstance(all_kinds()[self._choices[0]].spec, GridSpec):
            sizes = "Size", [f"{side}x{side}" if side else "auto" for side in _SIDES]
        else:
            sizes = "Rooms", [str(rooms or "auto") for rooms in _ROOMS]
        return [
            ("Kind", [kind.title for kind in all_kinds()]),
            ("Difficulty", [*Difficulty]),
            sizes,
        ]

    def action_step(self, rows: int, columns: int) -> None:
        row = min(max(self._row + rows, 0), len(self._choices) - 1)
        self.action_choose(row, (self._choices[row] + columns) % len(self._rows()[row][1]))

    def action_choose(self, row: int, choice: int) -> None:
        self._row, self._choices[row] = row, choice
        lines = []
        for at, (name, options) in enumerate(self._rows()):
            label = f"{'►' if at == row else ' '} {name:<11}"
            parts = [Content.styled(label, "bold" if at == row else "$foreground-muted")]
            for index, option in enumerate(options):
                chosen = index == self._choices[at]
                face = f"[{option}]" if chosen else f" {option} "
                style = "bold $text-accent on $accent 20%" if chosen else ""
                parts.append(clickable(Content.styled(face, style), f"choose({at}, {index})"))
            lines.append(Content("").join(parts))
        self._table.say(Content("\n\n").join(lines))

    def action_make(self) -> None:
        self.dismiss(Choices(*self._choices))


class Making(Dialog[Level]):
    AUTO_FOCUS = ""  # a doubled Enter must not cancel it

    def __init__(self, title: str, make: Callable[[Budget], Level]) -> None:
        super().__init__()
        self._title, self._make, self._status = title, make, Words("Making it…")
        self._background = Background(self.call_later, lambda: self._done("The memory ran out."))

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog small") as dialog:
            dialog.border_title = self._title
            yield self._status
            with Horizontal(id="buttons"):
                yield Button("Cancel  esc", compact=True, action="screen.dismiss")

    def on_mount(self) -> None:
        def job(budget: Budget) -> Level | str:
            try:
                return self._make(budget)
            except UnmetRequestError as error:
                return sentence(f"the generator {error}")

        self.set_interval(0.1, self._show_progress)
        self._background.run(job, lambda made: self.call_later(self._done, made), wait=False)

    def _show_progress(self) -> None:
        if progress := self._background.progress:
            bar = progress_bar(progress.share, 24)
            self._status.say(f"Making it… {bar} {progress.states:,} positions")

    def _done(self, made: Level | str) -> None:
        if isinstance(made, str):
            self._status.say(made)
        elif self.app.screen is self:
            self.dismiss(made)

    def on_unmount(self) -> None:
        self._background.cancel()
