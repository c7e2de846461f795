"""Unsaved work, written to the data folder after every edit so that it survives a kill."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from puzzles.drafts.pack import Pack
from puzzles.drafts.stored import from_values, to_values
from puzzles.formats.json_text import json_text
from puzzles.level import PackAbout
from puzzles.text import printable
from tui.storage.files import data_folder, write_atomically
from tui.storage.level_file import LevelFile

FORMAT = 1


class KeptDraft(NamedTuple):
    """An unsaved pack, with the puzzle that it began on and the file that it belongs to."""

    name: str
    pack: Pack
    origin: str
    file: LevelFile | None

    @property
    def title(self) -> str:
        """The title of the level being edited, safe to show and never empty."""
        return printable(self.pack.level.title or f"Untitled {self.pack.level.draft.kind.name}")


class KeptDrafts:
    """A file for each draft. One that is damaged or newer is left where it is."""

    def __init__(self) -> None:
        self.failure: str | None = None  # why the last write failed
        self._folder = data_folder() / "drafts"
        self._writer = ThreadPoolExecutor(1)  # Python waits for it on the way out
        self._wanted: dict[str, KeptDraft | None] = {}

    def keep(self, draft: KeptDraft) -> None:
        """Write it in the background, over any of the same name."""
        self._want(draft.name, draft)

    def discard(self, name: str) -> None:
        """Delete it in the background, if it is there."""
        self._want(name, None)

    def all(self) -> list[KeptDraft]:
        """Newest first, including any that could not be written."""
        self.flush()
        dated = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
                dated.append((path.stat().st_mtime, _read(path)))
        written = [draft for _, draft in sorted(dated, key=lambda each: -each[0])]
        drafts = self._wanted | {d.name: d for d in written if d.name not in self._wanted}
        return [draft for draft in drafts.values() if draft]

    def unwritten(self) -> list[KeptDraft]:
        """Those that are only in memory, even after one more try."""
        for name in list(self._wanted):
            self._writer.submit(self._write, name)
        self.flush()
        return [draft for draft in self._wanted.values() if draft]

    def whereabouts(self) -> str:
        """What has become of the unsaved work, in a sentence."""
        if self.unwritten():
            return f"The draft has no backup ({self.failure}), and lasts only until you quit."
        return "The draft is kept, under Mine on the home screen."

    def flush(self) -> None:
        """Wait for the writes that have been asked for."""
        self._writer.submit(int).result()

    def _want(self, name: str, draft: KeptDraft | None) -> None:
        self._wanted[name] = draft
        self._writer.submit(self._write, name)

    def _write(self, name: str) -> None:
        if name not in self._wanted:  # an earlier turn wrote the latest already
            return
        draft = self._wanted.pop(name)
        path = self._folder / f"{name}.json"
        try:
            if draft:
                self._folder.mkdir(parents=True, exist_ok=True)
                write_atomically(path, _encoded(draft))
                self.failure = None
            elif path.exists():
                path.unlink()
        except OSError as error:
            self._wanted.setdefault(name, draft)
            self.failure = error.strerror


def _encoded(draft: KeptDraft) -> bytes:
    values = {
        "format": FORMAT,
        "origin": draft.origin,
        "file": draft.file and draft.file._asdict(),
        "at": draft.pack.at,
        "about": draft.pack.about._asdict(),
        "levels": [to_values(level) for level in draft.pack.levels],
    }
    return json_text(values).encode()


def _read(path: Path) -> KeptDraft:
    values = json.loads(path.read_bytes(), parse_float=Decimal)
    if values["format"] != FORMAT:
        raise ValueError("another format")
    levels = tuple(map(from_values, values["levels"]))
    file = values["file"] and LevelFile(*(str(values["file"][key]) for key in LevelFile._fields))
    about = PackAbout(**{k: str(text) for k, text in dict(values.get("about", {})).items() if text})
    pack = Pack(levels, range(len(levels))[values["at"]], about)
    return KeptDraft(path.stem, pack, str(values["origin"]), file or None)
