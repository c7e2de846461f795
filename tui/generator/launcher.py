"""The ways to a puzzle that must first be made: a new one, a daily, a round of the endless run."""

import os
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any

from textual import events
from textual.app import App

from puzzles.level import Level
from puzzles.puzzle import Puzzle
from puzzles.readers.sources import Source
from puzzles.registry import all_kinds
from solvers.budget import Budget
from solvers.generate.daily import daily_source
from solvers.generate.endless import EndlessRun
from solvers.generate.maker import generate
from tui.control.requests import Ask, Generate, Play, PlayDaily, PlayEndless
from tui.generator.ahead import MadeAhead, Order, level_for
from tui.generator.choices import Choices
from tui.generator.dialogs import Making, NewPuzzle
from tui.storage.library import ENDLESS, GENERATED
from tui.storage.progress import key_of
from tui.storage.records import MOST_STARS
from tui.storage.user_data import UserData


class GeneratorLauncher:
    """It remembers the last choices, for another puzzle like that one."""

    def __init__(
        self,
        app: App[Any],
        data: UserData,
        ask: Ask,
        retype: Callable[[Sequence[events.Key]], None],
    ) -> None:
        self._app = app
        self._data = data
        self._ask = ask
        self._type = retype
        self._last: tuple[Choices, Puzzle | None] | None = None
        self._ahead = MadeAhead(app.call_later)
        self._first_run = EndlessRun(os.urandom(4).hex())

    def prepare(self) -> None:
        """Start on what the home screen offers."""
        self._ahead.make([date.today(), self._round(moves_on=False)[0]])

    def launch(self, request: Generate | PlayDaily | PlayEndless) -> None:
        if isinstance(request, PlayDaily):
            begun = self._data.progress.unfinished_daily(request.day)
            self._open(daily_source(request.day), request.day, begun)
        elif isinstance(request, PlayEndless):
            self._go_on(request.moves_on)
        else:
            self._ask_what(request)

    def _ask_what(self, request: Generate) -> None:
        def make(origin: Puzzle | None, choices: Choices | None) -> None:
            if choices:
                self._last = (choices, origin)
                source = Source(GENERATED, [], is_generated=True)
                self._make(source, partial(generate, choices.request(origin)))

        last, origin = self._last or (Choices(), None)
        choices = last.choosing(0, all_kinds().index(request.kind), origin)
        if request.asks or not self._last:
            choices = Choices(choices.kind) if last.start else choices
            self._app.push_screen(NewPuzzle(choices, request.origin), partial(make, request.origin))
        else:
            make(origin, choices)

    def _round(self, moves_on: bool) -> tuple[EndlessRun, Level | None]:
        """The one to play now, with its level if a game of that is under way."""
        progress = self._data.progress
        stored = progress.run()
        if not stored:
            return self._first_run, None
        run = EndlessRun(*stored[:3])
        if record := progress.result(stored[3]):
            return run.after(1 + (record.unaided is not None) + (record.stars == MOST_STARS)), None
        return (run.after(0), None) if moves_on else (run, progress.unfinished_level(stored[3]))

    def _go_on(self, moves_on: bool) -> None:
        run, begun = self._round(moves_on)

        def keep(level: Level) -> None:
            self._data.progress.save_run(*run, key_of(level))
            self._ahead.make(run.sequels)

        self._open(Source(ENDLESS, [], is_endless=True), run, begun, keep)

    def _open(
        self,
        source: Source,
        order: Order,
        begun: Level | None,
        made: Callable[[Level], None] = lambda level: None,
    ) -> None:
        if level := begun or self._ahead.get(order):
            self._ask(Play(source._replace(levels=[level])))
            made(level)
        else:
            self._make(source, partial(level_for, order), made)

    def _make(
        self,
        source: Source,
        make: Callable[[Budget], Level],
        made: Callable[[Level], None] = lambda level: None,
    ) -> None:
        def play(level: Level | None) -> None:
            if level:
                made(level)
                self._ask(Play(source._replace(levels=[level])))
                self._type(making.typed_ahead)

        self._ahead.stop()
        making = Making(source.name, make)
        self._app.push_screen(making, play)
