"""Where puzzles come from: text, a file, standard input, a share code or a built-in level."""

import errno
import os
import re
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from puzzles.errors import InputError, RulesError
from puzzles.formats.encoding import MOST_BYTES, decode
from puzzles.kind import Kind
from puzzles.level import Level
from puzzles.readers.flags import NO_FLAGS, Flags
from puzzles.readers.table import read_levels, with_flags
from puzzles.registry import find_kind, kind_names

STANDARD_INPUT = "-"


class Source(NamedTuple):
    """The levels from one place."""

    name: str
    levels: list[Level]
    path: str | None = None  # of a file that can be read again
    chosen: int | None = None  # the one level that was asked for, by index
    built_in: bool = False
    day: str | None = None  # of a daily puzzle
    is_generated: bool = False
    is_endless: bool = False  # a round of the endless run
    reader: Callable[[], "Source"] | None = None  # reads the file again, with the same flags

    @property
    def asked_for(self) -> list[Level]:
        """The chosen level, or else them all."""
        return self.levels if self.chosen is None else [self.levels[self.chosen]]

    @property
    def opens_at(self) -> int:
        """The index of the chosen level, or else of the first."""
        return self.chosen or 0

    @property
    def is_contest(self) -> bool:
        """Whether its levels are set for the player, and so are not to be spoilt unawares."""
        return bool(self.built_in or self.day or self.is_endless)

    def reread(self) -> "Source":
        """Its file as it is now; or `InputError`."""
        return self.reader() if self.reader else open_source(self.path or self.name)

    def is_same(self, other: "Source") -> bool:
        """Whether both come from one place, even if it has changed in between."""
        return (self.path or self.name) == (other.path or other.name)


def loads(text: str, *, kind: str | None = None, comments: bool | None = None) -> list[Level]:
    """Every puzzle in a text. `comments` says what a `#` before each row of a sizeless board is."""
    return read_levels(text, Flags(kind, comments))


def load(
    source: str | os.PathLike[str], *, kind: str | None = None, comments: bool | None = None
) -> list[Level]:
    """Every puzzle in a file, standard input (`-`) or a share code, or a built-in level by id."""
    return open_source(os.fspath(source), Flags(kind, comments)).asked_for


def open_source(name: str, flags: Flags = NO_FLAGS) -> Source:
    """A file, standard input, a share code or a built-in level; or `InputError`."""
    flags.check()
    if name.lstrip().startswith("fewest:") and not os.path.isfile(name):
        return Source("Shared", read_levels(name, flags))
    if not os.path.isfile(name) and (source := _built_in(name, flags.wanted_kind)):
        if flags.describes_the_text:
            return Source(name, with_flags(source.asked_for, flags))
        return source._replace(levels=with_flags(source.levels, flags)) if flags.judge else source
    text = read_file(name)
    try:
        levels = read_levels(text, flags)
    except RulesError:
        raise
    except InputError as error:
        error.source = label(name)
        raise
    path = os.path.abspath(name) if os.path.isfile(name) else None
    reader = partial(open_source, name, flags)
    return Source(label(name), levels, path, reader=reader)


def label(name: str) -> str:
    """What a message calls the file of this name."""
    return "standard input" if name == STANDARD_INPUT else name


def read_file(name: str) -> str:
    """The text of a file or of standard input. Reading stops just past the size limit."""
    try:
        if name == STANDARD_INPUT:
            return decode(sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b"")
        with open(name, "rb") as file:
            return decode(file.read(MOST_BYTES + 1))
    except InputError as error:
        raise InputError(error.cause, error.line, label(name)) from None
    except (OSError, ValueError) as error:
        raise InputError(_why_unreadable(name, error), source=label(name)) from None


def _why_unreadable(name: str, error: OSError | ValueError) -> str:
    if os.path.isdir(name):  # Windows reports this as a lack of permission
        return "it is a folder, not a file"
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return "there is no such file"
    if not isinstance(error, OSError) or error.errno in (errno.EINVAL, errno.ENAMETOOLONG):
        return "that is not a file's name"
    return f"it can't be read: {error.strerror}"


@cache
def built_in_pack(kind: Kind) -> Source:
    """The levels that come with a kind, which may be none."""
    if not kind.levels:
        return Source(kind.title, [], built_in=True)
    from puzzles.formats.level_file import read_level_file  # tomli is slow to import

    with open(kind.levels, encoding="utf-8") as file:
        return Source(kind.title, read_level_file(file.read(), kind), built_in=True)


def _built_in(name: str, wanted: Kind | None) -> Source | None:
    """`coins` is a whole pack, and `coins/01` one level of it."""
    found = re.fullmatch("([^/]+)(?:/([0-9]{1,9}))?", name)
    if not found or found[1] not in kind_names():
        return None
    kind = find_kind(found[1])
    if not kind.levels:
        advice = f"'fewest generate {kind.name}' makes one"
        raise InputError(
            f"there is no such file, and that kind has no levels; {advice}", source=name
        )
    if wanted and wanted is not kind:
        raise InputError(f"it is {kind.name}, not {wanted.name}", source=name)
    pack = built_in_pack(kind)
    if found[2] is None:
        return pack
    if not 1 <= int(found[2]) <= len(pack.levels):
        known = f"{found[1]}/01 to {found[1]}/{len(pack.levels):02}"
        raise InputError(f"there is no such level; they run from {known}", source=name)
    return pack._replace(chosen=int(found[2]) - 1)
