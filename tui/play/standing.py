"""How a player stands with one level: its record, its help, and its chapter."""

from functools import cached_property

from puzzles.costs import Cost
from puzzles.game import Game
from puzzles.level import Chapter, Level, chapters_of
from puzzles.puzzle import Outcome
from puzzles.readers.sources import Source
from tui.control.requests import ChapterRow
from tui.storage.progress import SavedGame, help_key_of, key_of
from tui.storage.records import MOST_STARS, Record
from tui.storage.user_data import UserData
from tui.wording.phrases import title_of

_LONGEST_CHAPTER = 12  # of those that are shown


class Standing:
    """A game that is not recorded starts fresh and earns nothing, but its help counts."""

    def __init__(
        self, data: UserData, source: Source, index: int, is_recorded: bool, original: Level | None
    ) -> None:
        """`original` is the level that a playtest was edited from, which its help would spoil."""
        self._original = original
        self._data = data
        self._source = source
        self._index = index
        self.is_recorded = is_recorded
        level = source.levels[index]
        self.saved_game = SavedGame(level, Game(level.puzzle, level.limit))
        self.record: Record | None = None
        if is_recorded:
            self.saved_game = data.progress.open_game(level)
            self.record = data.progress.result(self.saved_game.key)
        self._was_solved = self.record is not None
        self.is_contest = is_recorded and source.is_contest

    def save(self, par: Cost | None) -> None:
        if self.is_recorded:
            self._data.progress.save(self.saved_game, self._source, self._index, par)
            if self.saved_game.game.outcome is Outcome.WON:
                self.record = self._data.progress.result(self.saved_game.key) or self.record

    @property
    def stars(self) -> int:
        """The most that it has ever earned."""
        return self.record.stars if self.record else 0

    @property
    def help_costs_a_star(self) -> bool:
        if self._original:
            return self._data.progress.is_at_stake(self._original)
        return self.is_contest and self.stars < MOST_STARS and not self.saved_game.helped

    def take_help(self) -> None:
        self.saved_game.helped = True
        self._data.progress.note_help(
            help_key_of(self._original) if self._original else self.saved_game.help_key
        )

    def next_star(self, par: Cost | None) -> str:
        """What would earn it."""
        if self.stars == MOST_STARS:
            return "All three stars are yours."
        if self.stars < MOST_STARS - 1:
            return "" if par is None else f"Next star: match the par of {par:,}."
        if self._data.progress.was_helped_today(self.saved_game.help_key):
            return "Next star: par without help, from tomorrow on."
        return "Next star: restart, and make par without help."

    @cached_property
    def chapter(self) -> Chapter | None:
        """The level's, if it has one."""
        if not self.saved_game.level.chapter:
            return None
        return next(c for c in chapters_of(self._source.levels) if self._index in c.indexes)

    @cached_property
    def _others(self) -> dict[int, Record | None]:
        """The records of its chapter, as they were when it was opened."""
        indexes = self.chapter.indexes if self.chapter and self.is_recorded else range(0)
        shown = indexes if len(indexes) <= _LONGEST_CHAPTER else ()
        return {at: self._data.progress.result(key_of(self._source.levels[at])) for at in shown}

    def chapter_rows(self) -> list[ChapterRow]:
        """Empty for a level outside a chapter, or in a very long one."""
        return [
            ChapterRow(
                title_of(self._source.levels[at], at + 1),
                self.record if at == self._index else record,
                at == self._index,
            )
            for at, record in self._others.items()
        ]

    @property
    def ends_its_chapter(self) -> bool:
        """Whether it is the last, or has just become the last to be solved."""
        rows = self.chapter_rows()
        completes = not self._was_solved and all(row.record for row in rows)
        return len(rows) > 1 and (rows[-1].is_current or completes)
