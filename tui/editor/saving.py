"""Saving a document, with a question before anything of someone else's is replaced."""

import errno
import os
import re
from itertools import count
from pathlib import Path
from typing import Any

from textual.app import App

from puzzles.drafts.pack import LevelDraft
from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.text import plural, printable
from tui.editor.document import Document
from tui.play.notices import Notice
from tui.storage.files import own_levels_folder
from tui.storage.level_file import LevelFile, read_pack
from tui.storage.paths import path_in
from tui.widgets.dialogs import Question, SaveAs

_CANCEL, _REPLACE, _ADD, _ELSEWHERE = "Cancel", "Replace it", "Add to it", "Save as"


async def save(app: App[Any], document: Document, elsewhere: bool) -> Notice | None:
    """What came of it; None if the designer backed out."""
    for index, level in enumerate(document.pack.levels):
        try:
            level.build()
        except InvalidPuzzleError as error:
            document.history.record(document.pack._replace(at=index))
            return Notice("Not saved:", f"{error} first.", "bad")
    file = None if elsewhere else document.file
    if file and (risk := _risk(file)):
        answer = await app.push_screen_wait(
            Question("Save", f"{file.path} {risk}.", (_ELSEWHERE, _REPLACE, _CANCEL))
        )
        if answer in (None, _CANCEL):
            return None
        file = file if answer == _REPLACE else None
    return _write(document, file) if file else await _save_as(app, document)


def _risk(file: LevelFile) -> str | None:
    if file.is_built_in:
        return "holds built-in levels"
    return "has changed on disk since it was opened" if file.has_changed else None


async def _save_as(app: App[Any], document: Document) -> Notice | None:
    typed, failure = _suggestion(document), None
    while answer := await app.push_screen_wait(SaveAs(typed, failure.text if failure else "")):
        typed, path = answer, os.path.abspath(path_in(answer))
        if not os.path.splitext(path)[1] and not os.path.exists(path):
            path += ".toml"
        file = (document.file or LevelFile(path))._replace(path=path)
        others: tuple[LevelDraft, ...] = ()
        if os.path.exists(path) and not os.path.isfile(path):
            failure = Notice("Not saved:", "That is not an ordinary file.", "bad")
            continue
        if os.path.exists(path) and (file != document.file or _risk(file)):
            pack = read_pack(path)
            holds = f"holds {plural(len(pack[1]), 'puzzle')}" if pack else "is not a level file"
            answers = (_ADD, _REPLACE, _CANCEL) if pack else (_CANCEL, _REPLACE)
            choice = await app.push_screen_wait(Question("Save as", f"{path} {holds}.", answers))
            if choice in (None, _CANCEL):
                continue
            if choice == _ADD and (pack := read_pack(path)):  # as it is now, after the wait
                file, others = pack
            elif choice == _ADD:
                continue
        outcome = _write(document, file, others)
        if outcome.tone == "good":
            return outcome
        failure = outcome
    return failure


def _write(document: Document, file: LevelFile, after: tuple[LevelDraft, ...] = ()) -> Notice:
    try:
        document.save(file, after)
    except (OSError, InputError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.cause
        if isinstance(error, OSError) and error.errno == errno.EINVAL:
            cause = "That is not a name that a file can have"
        return Notice("Not saved:", f"{cause}.", "bad")
    return Notice("Saved", printable(os.path.basename(file.path)), "good")


def _suggestion(document: Document) -> str:
    level = document.level
    stem = "-".join(re.findall(r"\w+", (level.title or "").lower()))[:40] or level.draft.kind.name
    names = (f"{stem}{f'-{number}' * (number > 1)}.toml" for number in count(1))
    path = next(p for name in names if not os.path.exists(p := own_levels_folder() / name))
    return f"~{os.sep}{path.relative_to(Path.home())}" if Path.home() in path.parents else str(path)
