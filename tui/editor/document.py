"""What the editor has open: a pack, its undo history, and the level file that it belongs to."""

from __future__ import annotations

import errno
import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from puzzles.drafts.history import History
from puzzles.drafts.pack import Draft, LevelDraft, Pack
from puzzles.errors import InputError
from puzzles.formats.level_file import read_level_file
from puzzles.formats.level_rewriter import join_tables, rewrite_table, split_tables
from puzzles.formats.level_writer import HEADER
from puzzles.levels import FOLDER as BUILT_IN_FOLDER
from puzzles.sources import Source, read_file
from tui.storage.files import write_atomically


class LevelFile(NamedTuple):
    """A file as it was when last read or written."""

    path: str
    head: str = HEADER
    line_end: str = "\n"
    digest: str = ""

    @property
    def has_changed(self) -> bool:
        try:
            return _digest(read_file(self.path)) != self.digest
        except InputError:
            return os.path.exists(self.path)

    @property
    def is_built_in(self) -> bool:
        return Path(self.path).resolve().parent == Path(BUILT_IN_FOLDER).resolve()


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def read_pack(path: str) -> tuple[LevelFile, tuple[LevelDraft, ...]] | None:
    """None unless it is a level file whose tables can be changed one at a time."""
    with suppress(InputError):
        raw = read_file(path)
        text = raw.replace("\r\n", "\n")
        levels, (head, tables) = read_level_file(text), split_tables(text)
        if len(levels) == len(tables):
            file = LevelFile(path, head, "\r\n" if "\r\n" in raw else "\n", _digest(raw))
            return file, tuple(map(LevelDraft.of, levels, tables))
    return None


def origin_of(source: Source, index: int) -> str:
    """Tells whether a kept draft began on this puzzle."""
    if source.path:
        return source.path
    return _digest(repr(source.levels[index]))


class Document:
    def __init__(self, pack: Pack, origin: str = "", file: LevelFile | None = None) -> None:
        self.history, self.origin, self.file = History(pack), origin, file
        self.saved: tuple[LevelDraft, ...] = pack.levels
        self.pars: dict[Draft, int] = {}  # as the solver found them
        self.name = os.urandom(8).hex()  # of its kept draft

    @classmethod
    def open(cls, source: Source, index: int) -> Document:
        """The whole pack of a level file; of any other source, a copy of the one puzzle."""
        level, origin = LevelDraft.of(source.levels[index]), origin_of(source, index)
        found = read_pack(source.path) if source.path else None
        if not found or index >= len(found[1]) or found[1][index].draft != level.draft:
            return cls(Pack((level,)), origin)
        document = cls(Pack(found[1], index), origin, found[0])
        document.change(document.level._replace(limit=level.limit))  # --limit may differ
        return document

    @property
    def pack(self) -> Pack:
        return self.history.pack

    @property
    def level(self) -> LevelDraft:
        return self.pack.level

    @property
    def is_unsaved(self) -> bool:
        return self.pack.levels != self.saved

    def change(self, level: LevelDraft, gesture: object = None) -> None:
        self.history.record(self.pack.replacing(level), gesture)

    def redraft(self, draft: Draft, gesture: object = None) -> None:
        if draft != self.level.draft:
            self.change(self.level._replace(draft=draft, par=None), gesture)

    def save(self, file: LevelFile, after: tuple[LevelDraft, ...] = ()) -> None:
        """Write the pack, behind the levels in `after`. On an error, nothing has changed."""
        pack = Pack((*after, *self.pack.levels), len(after) + self.pack.at)
        text = join_tables(file.head, map(self._table, pack.levels))
        read_level_file(text)  # never replace a file with one that won't open
        text = text.replace("\n", file.line_end)
        if os.path.exists(file.path) and not os.access(file.path, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        write_atomically(Path(file.path), text.encode(errors="replace"))
        self.history.prepend(after)
        self.file = file._replace(digest=_digest(text))
        self.origin, self.saved = file.path, pack.levels

    def _table(self, level: LevelDraft) -> str:
        lists_par = not level.text or re.search(r"^\s*par\s*=", level.text, re.MULTILINE)
        if level.par is None and lists_par:
            level = level._replace(par=self.pars.get(level.draft))
        return rewrite_table(level.text, level.build())
