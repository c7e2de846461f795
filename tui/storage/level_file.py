"""A level file that is being edited, as it was when last read or written."""

import errno
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from puzzles import levels
from puzzles.drafts.pack import LevelDraft, Pack
from puzzles.errors import InputError
from puzzles.formats.level_file import read_level_file
from puzzles.formats.level_rewriter import split_tables
from puzzles.formats.level_writer import HEADER
from puzzles.readers.sources import read_file
from tui.storage.files import own_levels_folder, write_atomically


class LevelFile(NamedTuple):
    """Enough of it to keep its head and line ends, and to notice another program's change."""

    path: str
    head: str = HEADER
    line_end: str = "\n"
    digest: str = ""

    @property
    def has_changed(self) -> bool:
        """Whether the disk now holds something else. A deleted file has nothing to lose."""
        try:
            return digest_of(read_file(self.path)) != self.digest
        except InputError:
            return os.path.exists(self.path)

    @property
    def is_built_in(self) -> bool:
        """Whether it lies among the packs that are installed with the program."""
        return Path(self.path).resolve().parent == Path(levels.FOLDER).resolve()

    def written(self, text: str) -> "LevelFile":
        """Replace its text. On an error, nothing has changed."""
        read_level_file(text)  # never replace a file with one that won't open
        text = text.replace("\n", self.line_end)
        if os.path.exists(self.path) and not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        if Path(self.path).parent == own_levels_folder():
            own_levels_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(Path(self.path), text.encode(errors="replace"))
        return self._replace(digest=digest_of(text))


def digest_of(text: str) -> str:
    """A short stand-in for a text."""
    return sha256(text.encode(errors="replace")).hexdigest()


def read_pack(path: str) -> tuple[LevelFile, Pack] | None:
    """None unless it is a level file whose tables can be changed one at a time."""
    with suppress(InputError):
        raw = read_file(path)
        text = raw.replace("\r\n", "\n")
        found = read_level_file(text)
        (head, tables) = split_tables(text)
        if len(found) == len(tables):
            file = LevelFile(path, head, "\r\n" if "\r\n" in raw else "\n", digest_of(raw))
            return file, Pack(tuple(map(LevelDraft.of, found, tables)), about=found[0].pack)
    return None
