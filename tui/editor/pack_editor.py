"""The commands that act on the pack as a whole."""

import os

from puzzles.drafts.pack import LevelDraft, blank_draft
from puzzles.errors import InputError, UnsettledError
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.readers.given import Choices
from puzzles.readers.sources import load, loads
from puzzles.readers.table import read_levels
from puzzles.registry import find_kind
from puzzles.text import plural, printable
from tui.control.commands import command
from tui.control.notice import Notice
from tui.editor.document import Document
from tui.editor.fields import pack_texts, with_field, with_pack_field
from tui.storage.paths import path_in


class PackEditor:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._history = document.history

    @command
    def undo(self) -> Notice | None:
        return None if self._history.undo() else Notice("", "There is nothing to undo.")

    @command
    def redo(self) -> Notice | None:
        return None if self._history.redo() else Notice("", "There is nothing to redo.")

    @command
    def set_field(self, key: str, text: str) -> None:
        if key in pack_texts(self._history.pack):
            self._history.record(with_pack_field(self._history.pack, key, text), gesture=key)
        else:
            self._document.change(with_field(self._document.level, key, text), gesture=key)

    @command
    def go_to_level(self, index: int) -> None:
        self.turn(index - self._history.pack.at)

    @command
    def turn(self, by: int) -> None:
        pack = self._history.pack
        self._history.record(pack._replace(at=(pack.at + by) % len(pack.levels)))

    @command
    def add(self, kind: str) -> None:
        """An untouched blank gives way to the new one."""
        pack = self._history.pack
        blank = LevelDraft(blank_draft(find_kind(kind)))
        untouched = pack.level == LevelDraft(blank_draft(pack.level.draft.kind))
        self._history.record(pack.replacing(blank) if untouched else pack.adding(blank))

    @command
    def duplicate(self) -> None:
        pack = self._history.pack
        self._history.record(pack.adding(pack.level._replace(text="")))

    @command
    def reorder(self, by: int) -> None:
        self._history.record(self._history.pack.reordered(by))

    @command
    def remove(self) -> None:
        self._history.record(self._history.pack.replacing())

    @command
    def paste(self, text: str) -> Notice:
        """Add the puzzles in a text, or in the file that it names."""
        try:
            try:
                levels = load(path) if os.path.isfile(path := path_in(text)) else loads(text)
            except UnsettledError as error:
                levels = _with_any_ends(error)
        except InputError as error:
            return Notice("Not pasted:", str(error), "bad")
        self._history.record(self._history.pack.adding(*map(LevelDraft.of, levels)))
        added = printable(levels[0].reading or f"{plural(len(levels), 'puzzle')} to the pack")
        return Notice("Added", f"{added}.", "good")


def _with_any_ends(doubt: UnsettledError) -> list[Level]:
    """A graph's start and end are a brush away. Any other doubt needs the Open dialog's preview."""
    choices = Choices()
    try:
        return read_levels(doubt.text, Flags(doubt.shapes[0]), choices)
    except UnsettledError as error:
        if choices.graph:
            return [Level(choices.graph, reading="a graph; now place its start and its end")]
        raise InputError(f"{error.doubt}; open it from the home screen, and then edit it") from None
