"""Results, and the streaks that they make."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from puzzles.costs import Cost

MOST_STARS = 3


class Record(NamedTuple):
    """The best results on one puzzle."""

    best: Cost
    unaided: Cost | None  # the best without help
    par: Cost | None

    @property
    def stars(self) -> int:
        return 1 + (self.best == self.par) + (self.unaided is not None and self.unaided == self.par)


@dataclass
class Dailies:
    """The daily puzzles that were solved. Only one solved on its own day adds to a streak."""

    records: dict[date, Record] = field(default_factory=dict)
    on_time: set[date] = field(default_factory=set)
    kinds: dict[date, str] = field(default_factory=dict)

    def streak(self, today: date) -> int:
        """Days in a row. Today's, while unsolved, doesn't break it."""
        days = {day.toordinal() for day in self.on_time}
        last = first = today.toordinal() - (today not in self.on_time)
        while first in days:
            first -= 1
        return last - first

    @property
    def longest_streak(self) -> int:
        longest = length = last = 0
        for day in sorted(day.toordinal() for day in self.on_time):
            length = length + 1 if day == last + 1 else 1
            last = day
            longest = max(longest, length)
        return longest
