"""Saving a document, with a question before anything of someone else's is replaced."""

import errno
import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from puzzles.drafts.pack import Pack
from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.text import plural
from tui.control.requests import Answers, Ask, AskPath, Choose
from tui.editor.document import Document
from tui.storage.files import own_levels_folder
from tui.storage.level_file import LevelFile, read_pack
from tui.storage.paths import file_stem, path_in


class Saving:
    """One try at saving. `saved` gets the path, and `failed` a sentence; backing out is silent."""

    def __init__(
        self,
        document: Document,
        ask: Ask,
        saved: Callable[[str], None],
        failed: Callable[[str], None],
    ) -> None:
        self._document = document
        self._ask = ask
        self._saved = saved
        self._failed = failed
        self._typed: str | None = None  # the path, once one has been asked for

    def begin(self, elsewhere: bool) -> None:
        document = self._document
        file = self._document.file
        for index, level in enumerate(document.pack.levels):
            try:
                level.build()
            except InvalidPuzzleError as error:
                document.history.record(document.pack._replace(at=index))
                return self._failed(f"{error} first.")
        if elsewhere or not file:
            return self._ask_path()
        if not (risk := _risk(file)):
            return self._write(file)
        replace = partial(self._write, file)
        answers: Answers = {"Save as": self._ask_path, "Replace it": replace, "Cancel": None}
        self._ask(Choose("Save", f"{file.path} {risk}.", answers))
        return None

    def _ask_path(self, complaint: str = "") -> None:
        advice = "Type a path. Name an existing level file to add to it."
        path = self._typed or _suggestion(self._document)
        self._ask(AskPath(path, complaint, self._take_path, advice))

    def _take_path(self, typed: str) -> None:
        self._typed, path, own = typed, os.path.abspath(path_in(typed)), self._document.file
        if not os.path.splitext(path)[1] and not os.path.exists(path):
            path += ".toml"
        file = (own or LevelFile(path))._replace(path=path)
        replace = partial(self._write, file)
        again = self._ask_path
        if not os.path.exists(path) or (file == own and not _risk(file)):
            self._write(file)
        elif not os.path.isfile(path):
            self._ask_path("That is not an ordinary file.")
        elif pack := read_pack(path):
            answers = {"Add to it": partial(self._add_to, path), "Replace it": replace}
            text = f"{path} holds {plural(len(pack[1].levels), 'puzzle')}."
            self._ask(Choose("Save as", text, {**answers, "Cancel": again}, again))
        else:
            text = f"{path} is not a level file."
            self._ask(Choose("Save as", text, {"Cancel": again, "Replace it": replace}, again))

    def _add_to(self, path: str) -> None:
        if pack := read_pack(path):  # as it is now, after the wait
            self._write(*pack)
        else:
            self._ask_path("That is no longer a level file.")

    def _write(self, file: LevelFile, *front: Pack) -> None:
        try:
            self._document.save(file, *front)
        except (OSError, InputError) as error:
            self._failed(complaint := f"{_cause(error)}.")
            if self._typed:
                self._ask_path(complaint)
        else:
            self._saved(file.path)


def _cause(error: OSError | InputError) -> str | None:
    if isinstance(error, InputError):
        return error.cause
    return "No file can have that name" if error.errno == errno.EINVAL else error.strerror


def _risk(file: LevelFile) -> str | None:
    if file.is_built_in:
        return "holds built-in levels"
    return "has changed on disk since it was opened" if file.has_changed else None


def _suggestion(document: Document) -> str:
    level = document.level
    stem = file_stem(level.title or "") or level.draft.kind.name
    names = (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml" for number in count(1))
    path = next(p for name in names if not os.path.exists(p := own_levels_folder() / name))
    return f"~{os.sep}{path.relative_to(Path.home())}" if Path.home() in path.parents else str(path)
