"""The puzzles at hand: the built-in packs, and what was opened."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import count

from puzzles.errors import InputError
from puzzles.formats.level_writer import write_levels
from puzzles.level import Level
from puzzles.registry import all_kinds
from puzzles.sources import Source, built_in_pack, open_source
from tui.storage.files import own_levels_folder, write_atomically
from tui.storage.progress import Bookmark, key_of

GENERATED = "New puzzle"
_MOST_OPENED = 2  # each is a tab on the home screen


class Library:
    def __init__(self) -> None:
        self.opened: list[Source] = []
        self.unopened_text = ""  # kept for the open dialog, where it can be mended
        self._readers: dict[str, Callable[[], Source]] = {}

    @cached_property
    def packs(self) -> list[Source]:
        return [built_in_pack(kind) for kind in all_kinds()]

    def add(self, source: Source, reread: Callable[[], Source] | None = None) -> None:
        if source.path and reread:
            self._readers[source.path] = reread
        if not source.built_in:
            others = [each for each in self.opened if not each.is_same(source)]
            others = [each for each in others if each.name != source.name]
            self.opened = [*others, source][-_MOST_OPENED:]

    def reread(self, path: str) -> Source:
        source = self._readers[path]() if path in self._readers else open_source(path)
        self.add(source)
        return source

    def locate(self, level: Level, place: Bookmark) -> tuple[Source, int]:
        """A saved game's level among its neighbours, if it is still there; or else alone."""
        sources = [pack for pack in self.packs if pack.name == place.name and not place.path]
        with suppress(InputError):
            sources += (
                [open_source(place.path)] if place.path and os.path.isfile(place.path) else []
            )
        for source in sources:
            if [key_of(each) for each in source.levels[place.at : place.at + 1]] == [key_of(level)]:
                self.add(source)
                return source, place.at
        return Source(place.name, [level], day=place.day), 0


def own_sources(saved_paths: list[str]) -> list[Source]:
    """The designer's level files that still open: those saved, and any in the levels folder."""
    sources = []
    for path in dict.fromkeys(
        [*saved_paths, *sorted(map(str, own_levels_folder().glob("*.toml")))]
    ):
        with suppress(InputError):
            sources += [open_source(path)] if os.path.isfile(path) else []
    return sources


def keep_pasted(levels: list[Level]) -> str:
    """Write them to the levels folder, unless an earlier paste did. Gives the file's path."""
    data, folder = write_levels(levels).encode(errors="replace"), own_levels_folder()
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"pasted-{number}.toml" for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == data)
    write_atomically(path, data)
    return str(path)
