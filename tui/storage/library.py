"""The puzzles at hand: the built-in packs, and what was opened."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import count

from puzzles.errors import InputError
from puzzles.formats.level_writer import write_levels
from puzzles.level import Level
from puzzles.readers import campaign
from puzzles.readers.sources import Source, built_in_pack, loads, open_source
from puzzles.registry import all_kinds
from tui.storage.files import own_levels_folder, write_atomically
from tui.storage.progress import Bookmark, key_of

GENERATED, ENDLESS = "New puzzle", "Endless"  # sources' names, which stored bookmarks hold
_MOST_OPENED = 2  # each is a tab on the home screen


class Library:
    """The sources that the home screen lists."""

    def __init__(self) -> None:
        self.opened: list[Source] = []

    @cached_property
    def packs(self) -> list[Source]:
        """The built-in levels, a source for each kind that has any."""
        return [built_in_pack(kind) for kind in all_kinds() if kind.levels]

    @property
    def path(self) -> Source:
        """The suggested way through them."""
        return campaign.path()

    def add(self, source: Source) -> None:
        """It takes the place of an earlier one from the same place, or of the same name."""
        if not source.built_in:
            others = [s for s in self.opened if not s.is_same(source) and s.name != source.name]
            self.opened = [*others, source][-_MOST_OPENED:]

    def reread(self, source: Source) -> Source:
        """The source as its file, and any rules file, now is; or `InputError`."""
        from puzzles.rules_files.loader import reload_rules  # a first frame does not wait for it

        defined = {kind.name for kind in reload_rules()}
        if source.path:
            source = source.reread()
        else:
            source = source._replace(levels=loads(write_levels(source.levels)))
        for puzzle in (level.puzzle for level in source.levels):
            if puzzle.edition and puzzle.kind not in defined:
                cause = f"its kind '{puzzle.kind}' is no longer in the rules file"
                raise InputError(f"{cause}, which has {', '.join(defined)}", source=source.name)
        self.add(source)
        return source

    def locate(self, level: Level, bookmark: Bookmark) -> tuple[Source, int]:
        """A saved game's level among its neighbours, if it is still there; or else alone."""
        built_in = (self.path, *self.packs)
        sources = [pack for pack in built_in if pack.name == bookmark.name and not bookmark.path]
        if bookmark.path:
            sources += _opened([bookmark.path])
        for source in sources:
            if key_of(level) in map(key_of, source.levels[bookmark.at : bookmark.at + 1]):
                self.add(source)
                return source, bookmark.at
        name = bookmark.name
        alone = Source(bookmark.name, [level], day=bookmark.day)
        return alone._replace(is_generated=name == GENERATED, is_endless=name == ENDLESS), 0


def own_sources(saved_paths: list[str]) -> list[Source]:
    """The designer's level files that still open: those saved, and any in the levels folder."""
    in_folder = sorted(map(str, own_levels_folder().glob("*.toml")))
    return _opened(dict.fromkeys([*saved_paths, *in_folder]))


def _opened(paths: Iterable[str]) -> list[Source]:
    sources = []
    for path in paths:
        with suppress(InputError):
            if os.path.isfile(path):
                sources.append(open_source(path))
    return sources


def keep_pasted(levels: list[Level]) -> str:
    """Write them to the levels folder, unless an earlier paste did. Gives the file's path."""
    data = write_levels(levels).encode(errors="replace")
    folder = own_levels_folder()
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"pasted-{number}.toml" for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == data)
    write_atomically(path, data)
    return str(path)
