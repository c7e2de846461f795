"""What the editor has open: a pack, its undo history, and the level file that it belongs to."""

from __future__ import annotations

import os
import re

from puzzles.costs import Cost
from puzzles.drafts.history import History
from puzzles.drafts.pack import Draft, LevelDraft, Pack
from puzzles.formats.level_rewriter import join_tables, rewrite_head, rewrite_table
from puzzles.level import Level
from puzzles.readers.sources import Source
from tui.storage.drafts import KeptDraft, KeptDrafts
from tui.storage.level_file import LevelFile, digest_of, read_pack

_NO_PACK = Pack(())


def origin_of(source: Source, index: int) -> str:
    """Tells whether a kept draft began on this puzzle."""
    if source.path:
        return source.path
    return digest_of(repr(source.levels[index]))


class Document:
    """It outlives a kill as a kept draft, until it is saved."""

    def __init__(self, pack: Pack, origin: str = "", file: LevelFile | None = None) -> None:
        self.history = History(pack)
        self.origin = origin
        self.file = file
        self.saved = pack.contents
        self.pars: dict[Draft, Cost] = {}  # as the solver found them
        self.name = os.urandom(8).hex()  # of its kept draft
        self.original: Level | None = None  # the built-in or daily level that it is a copy of

    @classmethod
    def open(cls, source: Source, index: int) -> Document:
        """The whole pack of a level file; of any other source, a copy of the one puzzle."""
        level = LevelDraft.of(source.levels[index])
        origin = origin_of(source, index)
        found = read_pack(source.path) if source.path else None
        if not found or [each.draft for each in found[1].levels[index : index + 1]] != [
            level.draft
        ]:
            document = cls(Pack((level,)), origin)
            document.original = source.levels[index] if source.is_contest else None
            return document
        document = cls(found[1]._replace(at=index), origin, found[0])
        document.change(document.level._replace(limit=level.limit))  # --limit may differ
        return document

    @classmethod
    def resume(cls, draft: KeptDraft, drafts: KeptDrafts) -> Document:
        """It gets a new name, as another running copy may still be writing to the old one."""
        document = cls(draft.pack, draft.origin, draft.file)
        document.saved = ()
        document.back_up(drafts)
        if not drafts.unwritten():
            drafts.discard(draft.name)
        return document

    def back_up(self, drafts: KeptDrafts) -> None:
        """Keep it while it is unsaved, and no longer."""
        if self.is_unsaved:
            drafts.keep(KeptDraft(self.name, self.pack, self.origin, self.file))
        else:
            drafts.discard(self.name)

    @property
    def pack(self) -> Pack:
        return self.history.pack

    @property
    def level(self) -> LevelDraft:
        return self.pack.level

    @property
    def is_unsaved(self) -> bool:
        return self.pack.contents != self.saved

    def change(self, level: LevelDraft, gesture: object = None) -> None:
        self.history.record(self.pack.replacing(level), gesture)

    def redraft(self, draft: Draft, gesture: object = None) -> None:
        if draft != self.level.draft:
            self.change(self.level._replace(draft=draft, par=None), gesture)

    def save(self, file: LevelFile, front: Pack = _NO_PACK) -> None:
        """Write the pack, at the end of `front`. On an error, nothing has changed."""
        pack = self.pack.behind(front)
        head = rewrite_head(file.head, pack.about)
        self.file = file.written(join_tables(head, map(self._table, pack.levels)))
        self.history.prepend(front)
        self.origin = file.path
        self.saved = pack.contents

    def _table(self, level: LevelDraft) -> str:
        lists_par = not level.text or re.search(r"^\s*par\s*=", level.text, re.MULTILINE)
        if level.par is None and lists_par:
            level = level._replace(par=self.pars.get(level.draft))
        return rewrite_table(level.text, level.build())
