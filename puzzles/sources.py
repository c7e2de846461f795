"""Where puzzles come from: text, a file, standard input, a share code or a built-in level."""

import errno
import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from puzzles.errors import InputError, InvalidPuzzleError, RulesError
from puzzles.fields import Fields
from puzzles.formats.encoding import MOST_BYTES, check_size, decode
from puzzles.kind import Judge, Kind
from puzzles.level import Level
from puzzles.paste.detect import find_levels
from puzzles.registry import all_kinds, find_judge, find_kind, kind_of
from puzzles.text import line_at, plain, with_plain_line_ends

STANDARD_INPUT = "-"
# `[[puzzle]]`, `format = 1` or `kind = "coins"`, even if misspelt after that
_LEVEL_FILE = (
    r"""(?m)^[^\w\n"'\[#/]*+(?:\[\[?[ \t]*+["']?puzz|["']?format["']?[^\w\n=]*+=[^\w\n"']*+\d"""
    r"""|["']?kind["']?[^\w\n=]*+=[^\w\n]*+(?:{}))"""
)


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
    check_size(len(text))
    judge = find_judge(kind) if kind else None
    try:
        return _for_judge(
            _read_text(text, find_kind(kind) if kind else None, comments, judge), judge
        )
    except MemoryError:
        pass  # leaving this block frees what was read
    raise InputError("it holds more puzzles than fit in memory")


def _for_judge(levels: list[Level], judge: Judge | None) -> list[Level]:
    """A kind's usual judge is implied, and naming it changes nothing."""
    if not judge or (judge is kind_of(levels[0].puzzle).judge and not judge.answer):
        return levels
    return [replace(level, judge=judge, judge_limit=judge.limit) for level in levels]


def _read_text(
    typed: str, kind: Kind | None, comments: bool | None, judge: Judge | None
) -> list[Level]:
    typed = with_plain_line_ends(typed)
    text, names = plain(typed), "|".join(each.name for each in all_kinds())
    if "=" in text and re.search(_LEVEL_FILE.format(names), text):
        from puzzles.formats.level_file import read_level_file  # tomllib is slow to import

        return read_level_file(typed, kind)
    if not text.strip():
        raise InputError("it is empty")
    if "fewest:" in text and re.search("fewest:(?! )", text):
        from puzzles.formats.share_code import read_codes

        return read_codes(text, kind)
    if kind and kind.rules_file:
        return [_bare_board(text, kind)]
    return find_levels(text, kind, comments, judge)


def _bare_board(text: str, kind: Kind) -> Level:
    try:
        return Level(kind.from_fields(Fields({"board": text})))
    except InvalidPuzzleError as error:
        first = line_at(text, len(text) - len(text.lstrip()))
        raise InputError(str(error), first + (error.index or 0)) from None


def load(
    source: str | os.PathLike[str], *, kind: str | None = None, comments: bool | None = None
) -> list[Level]:
    """Every puzzle in a file, standard input (`-`) or a share code, or a built-in level by id."""
    return open_source(os.fspath(source), kind, comments).asked_for


def open_source(name: str, kind: str | None = None, comments: bool | None = None) -> Source:
    """A file, standard input, a share code or a built-in level; or `InputError`."""
    if name.lstrip().startswith("fewest:") and not os.path.isfile(name):
        return Source("Shared", loads(name, kind=kind))
    if not os.path.isfile(name) and (source := _built_in(name, kind)):
        return source
    text = read_file(name)
    try:
        levels = loads(text, kind=kind, comments=comments)
    except RulesError:
        raise
    except InputError as error:
        if "(GridRules)" in text:
            cause = "this is a rules file; pass it with --rules, beside a file of its levels"
            raise InputError(cause, source=label(name)) from None
        error.source = label(name)
        raise
    path = os.path.abspath(name) if os.path.isfile(name) else None
    return Source(label(name), levels, path, reader=partial(open_source, name, kind, comments))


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
    return Source(kind.title, loads(read_file(kind.levels)) if kind.levels else [], built_in=True)


def _built_in(name: str, wanted: str | None) -> Source | None:
    """`coins` is a whole pack, and `coins/01` one level of it."""
    found = re.fullmatch("([^/]+)(?:/([0-9]{1,9}))?", name)
    kind = next((k for k in all_kinds() if found and k.name == found[1]), None)
    if not (found and kind):
        return None
    if not kind.levels:
        advice = f"'fewest generate {kind.name}' makes one"
        raise InputError(
            f"there is no such file, and that kind has no levels; {advice}", source=name
        )
    if wanted and find_kind(wanted) is not kind:
        raise InputError(f"it is {kind.name}, not {find_kind(wanted).name}", source=name)
    pack = built_in_pack(kind)
    if wanted and (judge := find_judge(wanted)):
        pack = pack._replace(levels=_for_judge(pack.levels, judge))
    if found[2] is None:
        return pack
    if not 1 <= int(found[2]) <= len(pack.levels):
        known = f"{found[1]}/01 to {found[1]}/{len(pack.levels):02}"
        raise InputError(f"there is no such level; they run from {known}", source=name)
    return pack._replace(chosen=int(found[2]) - 1)
