"""A month of daily puzzles, and how the player has done on them all."""

from calendar import Calendar, monthrange
from datetime import date
from typing import NamedTuple

from puzzles.kind import Kind
from puzzles.text import plural, printable
from solvers.generate.daily import daily_plan
from tui.control.commands import command
from tui.control.controller import Controller, Host
from tui.control.requests import Browse, PlayDaily
from tui.storage.records import MOST_STARS
from tui.storage.user_data import UserData
from tui.wording.results import standing


class Day(NamedTuple):
    """A square of the calendar."""

    day: date
    kind: str
    stars: int
    is_to_come: bool


class ArchiveController(Controller):
    """The cursor goes no later than today."""

    def __init__(self, host: Host, data: UserData, day: date) -> None:
        super().__init__(host)
        self.today = date.today()
        self._progress = data.progress
        self._solved = data.progress.dailies()
        self.cursor = min(day, self.today)

    def help_topic(self) -> tuple[Kind | None, str]:
        return None, "Any day can be played. One that is solved on its day adds to your streak."

    @command
    def step(self, weeks: int, days: int) -> None:
        self._go(self.cursor.toordinal() + 7 * weeks + days)

    @command
    def turn(self, months: int) -> None:
        year, month = divmod(12 * self.cursor.year + self.cursor.month - 1 + months, 12)
        if date.min.year <= year <= self.today.year:
            day = min(self.cursor.day, monthrange(year, month + 1)[1])
            self._go(date(year, month + 1, day).toordinal())

    @command
    def to_today(self) -> None:
        self.cursor = self.today

    def _go(self, ordinal: int) -> None:
        self.cursor = date.fromordinal(min(max(ordinal, 1), self.today.toordinal()))

    @command
    def pick(self, day: int) -> None:
        """A click on a day of this month plays it."""
        if (picked := self.cursor.replace(day=day)) <= self.today:
            self.cursor = picked
            self.play()

    @command
    def play(self) -> None:
        self.host.ask(PlayDaily(self.cursor))

    def back(self) -> None:
        self.host.ask(Browse())

    def weeks(self) -> list[list[Day | None]]:
        """The cursor's month, from Monday."""
        weeks = Calendar().monthdayscalendar(self.cursor.year, self.cursor.month)
        return [[self._day(self.cursor.replace(day=n)) if n else None for n in w] for w in weeks]

    def _kind_of(self, day: date) -> str:
        """One that was solved or begun may be from a release in which that day had another."""
        begun = self._progress.unfinished_daily(day)
        kind = begun.puzzle.kind if begun else self._solved.kinds.get(day)
        return printable(str(kind or daily_plan(day).kind.name))

    def _day(self, day: date) -> Day:
        record = self._solved.records.get(day)
        return Day(day, self._kind_of(day), record.stars if record else 0, day > self.today)

    def about_the_day(self) -> str:
        difficulty = daily_plan(self.cursor).difficulty
        record = self._solved.records.get(self.cursor)
        result = standing(record).capitalize() if record else "Not solved yet"
        return f"{self._kind_of(self.cursor).capitalize()}, {difficulty}. {result}."

    def statistics(self) -> list[tuple[str, str]]:
        """Each with its name. An empty pair parts the totals from each kind's stars."""
        solved = self._solved
        stars = {day: record.stars for day, record in solved.records.items() if day <= self.today}
        by_kind: dict[str, list[int]] = {}
        for day, earned in stars.items():
            by_kind.setdefault(printable(str(solved.kinds[day])).capitalize(), []).append(earned)
        return [
            ("Streak", plural(solved.streak(self.today), "day")),
            ("Longest streak", plural(solved.longest_streak, "day")),
            ("Solved", f"{len(stars):,}"),
            ("At par", f"{sum(earned > 1 for earned in stars.values()):,}"),
            ("At par unaided", f"{sum(earned == MOST_STARS for earned in stars.values()):,}"),
            ("", ""),
            *((kind, f"★ {sum(s)}/{MOST_STARS * len(s)}") for kind, s in sorted(by_kind.items())),
        ]
