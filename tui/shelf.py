"""The puzzles at hand: the built-in packs, what was opened, and the games begun on them."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from puzzles.errors import InputError
from puzzles.game import Game
from puzzles.kinds import KINDS
from puzzles.level import Level
from puzzles.puzzle import Puzzle
from puzzles.sources import Source, built_in_pack, open_source
from tui.storage import own_levels_folder

_MOST_OPENED = 2  # each is a tab on the home screen


class Shelf:
    def __init__(self) -> None:
        self.opened: list[Source] = []
        self.unopened_text = ""  # kept for the open dialog, where it can be mended
        self._readers: dict[str, Callable[[], Source]] = {}
        self._games: dict[tuple[Puzzle, int | None], Game] = {}

    @cached_property
    def packs(self) -> list[Source]:
        return [built_in_pack(kind.name) for kind in KINDS]

    @property
    def sources(self) -> list[Source]:
        return self.packs + self.opened

    def add(self, source: Source, reread: Callable[[], Source] | None = None) -> None:
        if source.path and reread:
            self._readers[source.path] = reread
        if not source.built_in:
            others = [each for each in self.opened if not each.is_same(source)]
            self.opened = [*others, source][-_MOST_OPENED:]

    def reread(self, path: str) -> Source:
        source = self._readers[path]() if path in self._readers else open_source(path)
        self.add(source)
        return source

    def game(self, level: Level) -> Game:
        """The game in progress on this level, or else a new one."""
        key = (level.puzzle, level.limit)
        if key not in self._games or self._games[key].finished:
            self._games[key] = Game(level.puzzle, level.limit)
        return self._games[key]


def own_sources(saved_paths: list[str]) -> list[Source]:
    """The designer's level files that still open: those saved, and any in the levels folder."""
    sources = []
    for path in dict.fromkeys(
        [*saved_paths, *sorted(map(str, own_levels_folder().glob("*.toml")))]
    ):
        with suppress(InputError):
            sources += [open_source(path)] if os.path.isfile(path) else []
    return sources
