"""The home screen's tabs and list, and the ways from it to a puzzle."""

import os
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from puzzles.kind import Kind
from puzzles.readers.sources import Source
from puzzles.text import printable
from tui.control.commands import command
from tui.control.controller import Controller, Host
from tui.control.notice import Offer
from tui.control.requests import (
    Browse,
    Generate,
    Play,
    PlayDaily,
    PlayEndless,
    ResumeDraft,
    ShowArchive,
)
from tui.drawing.picture import Frame, Picture
from tui.drawing.views import view_for
from tui.home.entries import Entry, Maker, own_entries, row_of, source_entries
from tui.storage.library import own_sources
from tui.storage.progress import key_of
from tui.storage.user_data import UserData
from tui.wording.results import standing, star_count, stars, totals


class HomeDisplay(NamedTuple):
    tab: int
    rows: int
    cursor: int
    entry: Entry
    frame: Frame
    facts: str


class HomeController(Controller):
    """A tab is a source, but for Mine, which has none."""

    def __init__(self, host: Host, data: UserData, request: Browse) -> None:
        super().__init__(host)
        self._data = data
        self._over_game = request.over_game
        held = request.source
        self._sources: list[Source | None] = [
            held if held and source and source.is_same(held) else source  # it may have a --limit
            for source in (data.library.path, *data.library.packs, None, *data.library.opened)
        ]
        wanted = None if request.shows_own else held or self._sources[0]
        self.tab = next((at for at, each in enumerate(self._sources) if each is wanted), 0)
        is_held = held and self._sources[self.tab] is held
        self._cursors = {self.tab: row_of(held, request.at)} if held and is_held else {}
        self._typed = 0
        self._drafts = data.drafts.all()
        self._records = data.progress.results()
        self._unfinished = data.progress.unfinished()
        self._latest = None if request.over_game else data.progress.latest()
        self._makers = cache(self._list)
        self._made = cache(lambda tab, index: self._makers(tab)[index]())
        self._frame: Frame | None = None

    def _list(self, tab: int) -> list[Maker]:
        if source := self._sources[tab]:
            return source_entries(source, self._records.__contains__)
        return own_entries(self._drafts, own_sources(self._data.settings.own))

    def entry(self, index: int | None = None) -> Entry:
        """This tab's entry, at the cursor unless told."""
        made: Entry = self._made(self.tab, self._cursor if index is None else index)
        return made

    @property
    def _cursor(self) -> int:
        if self.tab not in self._cursors:
            source = self._sources[self.tab]
            self._cursors[self.tab] = row_of(source, self._first_unsolved(source)) if source else 0
        return min(self._cursors[self.tab], len(self._makers(self.tab)) - 1)

    def _first_unsolved(self, source: Source) -> int:
        keys = map(key_of, source.levels) if self._records else ()
        return next((index for index, key in enumerate(keys) if key not in self._records), 0)

    def allows(self, name: str) -> bool:
        needs = {"back": self._over_game, "resume_draft": self._drafts, "go_on": self._latest}
        return bool(needs.get(name, True))

    def labels(self) -> dict[str, str]:
        return {} if self.entry().play else {"play": "Edit", "edit": ""}

    def help_topic(self) -> tuple[Kind | None, str]:
        advice = "Choose a level and press Enter, or paste a puzzle straight into this window."
        return self.entry().kind, advice

    @command
    def show_tab(self, tab: int) -> None:
        self.tab = tab % len(self._sources)
        self._typed = 0

    @command
    def turn_tab(self, by: int) -> None:
        self.show_tab(self.tab + by)

    @command
    def point(self, index: int) -> None:
        self._cursors[self.tab] = max(index, 0)

    @command
    def digit(self, digit: int) -> None:
        """Typing a number goes to that level."""
        source = self._sources[self.tab]
        self._typed = self._typed * 10 + digit
        count = len(source.levels if source else self._makers(self.tab))
        self._typed = min(digit, count) if self._typed > count else self._typed
        index = max(self._typed - 1, 0)
        self.point(row_of(source, index) if source else index)

    @command
    def play(self) -> None:
        self.host.ask(self.entry().play or self.entry().edit)

    @command
    def edit(self) -> None:
        self.host.ask(self.entry().edit)

    @command
    def go_on(self) -> None:
        if self._latest:
            self.host.ask(Play(*self._data.library.locate(*self._latest)))

    @command
    def new_puzzle(self) -> None:
        kind = self.entry().kind
        play = self.entry().play
        origin = play.source.levels[play.at].puzzle if play else None
        self.host.ask(Generate(kind, origin=origin))

    @command
    def daily(self) -> None:
        self.host.ask(PlayDaily(date.today()))

    @command
    def archive(self) -> None:
        self.host.ask(ShowArchive(date.today()))

    @command
    def endless(self) -> None:
        self.host.ask(PlayEndless())

    @command
    def resume_draft(self) -> None:
        self.host.ask(ResumeDraft(self._drafts[0].name))

    def tab_names(self) -> list[str]:
        return [printable(os.path.basename(s.name)) if s else "Mine" for s in self._sources]

    def motto(self) -> str:
        levels = [level for pack in self._data.library.packs for level in pack.levels]
        records = [self._records.get(key_of(level)) for level in levels if self._records]
        return totals(records) if any(records) else "Win in the fewest moves."

    def offers(self) -> list[Offer]:
        solved = self._data.progress.dailies()
        today = date.today()
        daily = "Daily ✓" if today in solved.records else "Daily"
        if streak := solved.streak(today):
            daily += f", streak {streak}"
        offers = [
            Offer("c", "Continue", "go_on"),
            Offer("d", daily, "daily"),
            Offer("a", "Archive", "archive"),
            Offer("x", "Endless", "endless"),
            Offer("n", "New puzzle", "new_puzzle"),
            Offer("r", "Resume draft", "resume_draft"),
        ]
        return [offer for offer in offers if self.allows(offer.action)]

    def summary(self) -> str:
        """What the tab holds, in a sentence or two."""
        if self.tab:
            return self.entry().kind.summary
        return "A new idea every five levels. Nothing is locked."

    def mark(self, entry: Entry) -> str:
        """Its stars, or that it is in progress."""
        if entry.chapter:
            return star_count([self._records.get(key) for key in entry.chapter])
        return stars(self._records.get(entry.key)) or ("…" if entry.key in self._unfinished else "")

    def display(self) -> HomeDisplay:
        entry = self.entry()
        if not self._frame or self._frame.picture.scene is not entry.scene:
            self._frame = Frame(view_for(entry.scene, self.host.post), Picture[Any](entry.scene))
        facts = entry.facts
        if record := self._records.get(entry.key):
            facts += f", {standing(record)}"
        elif entry.key in self._unfinished:
            facts += ", in progress"
        rows = len(self._makers(self.tab))
        return HomeDisplay(self.tab, rows, self._cursor, entry, self._frame, facts)
