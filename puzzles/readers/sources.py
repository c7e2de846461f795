"""Where puzzles come from: text, a file, standard input, a share code or a built-in level."""

import errno
import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from puzzles.errors import InputError, InvalidPuzzleError, RulesError, UnreadGraphError
from puzzles.fields import Fields
from puzzles.formats.encoding import MOST_BYTES, check_size, decode
from puzzles.kind import Judge, Kind
from puzzles.level import Level
from puzzles.readers.flags import GraphFlags
from puzzles.registry import GRAPH, all_kinds, find_judge, find_kind, kind_of
from puzzles.spec import GraphSpec
from puzzles.text import line_at, plain, with_plain_line_ends

STANDARD_INPUT = "-"
# `[[puzzle]]`, `format = 1` or `kind = "coins"`, even if misspelt after that
_LEVEL_FILE = (
    r"""(?m)^[^\w\n"'\[#/]*+(?:\[\[?[ \t]*+["']?puzz|["']?format["']?[^\w\n=]*+=[^\w\n"']*+\d"""
    r"""|["']?kind["']?[^\w\n=]*+=[^\w\n]*+(?:{}))"""
)


_RULES_CLASS = r"(?m)^[ \t]*+class \w++\(GridRules\)"
# `digraph G {`, after any comments
_DOT = (
    r"(?:\s*+(?:(?:#|//|```).*+|/\*(?s:.*?)\*/))*+\s*+"
    r"(?=(?i:strict\s+)?(?i:(?:di)?graph)\b\s*+(?:\w++|\"[^\"]*+\")?\s*+\{)"
)
# `4, 1, 4, [[` or `"roads":`, which are of the judge's own call
_CALL = r"""[0-9][\s,|]+(?:new [\w\[\]]+\s*)?[\[{]\s*[\[{\]}]|\btraps["']?\s*[:=]"""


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
    return read_levels(text, kind, comments)


def read_levels(
    text: str,
    kind: str | None = None,
    comments: bool | None = None,
    graph: GraphFlags | None = None,
) -> list[Level]:
    """As `loads`. With `graph`, the text is a graph or a maze, and those flags apply to it."""
    check_size(len(text))
    kind, graph = _graph_or_kind(kind, graph)
    judge = find_judge(kind) if kind else None
    try:
        levels = _read_text(text, find_kind(kind) if kind else None, comments, judge, graph)
        return _for_judge(levels, judge)
    except InputError as error:
        if isinstance(error, RulesError) or not re.search(_RULES_CLASS, text):
            raise
        cause = "this is a rules file; play its levels as in 'fewest a.toml --rules a.py'"
        raise InputError(cause) from None
    except MemoryError:
        pass  # leaving this block frees what was read
    raise InputError("it holds more puzzles than fit in memory")


def _graph_or_kind(
    kind: str | None, graph: GraphFlags | None
) -> tuple[str | None, GraphFlags | None]:
    if kind and plain(kind).strip().lower() == GRAPH:
        return None, graph or GraphFlags()
    if graph and kind and not isinstance(find_kind(kind).spec, GraphSpec):
        raise InputError(f"a start, an end and traps are a graph's, and not for {kind}")
    return kind, graph


def _with_flags(levels: list[Level], graph: GraphFlags | None) -> list[Level]:
    if graph is None:
        return levels
    from puzzles.readers.graphs.reader import overridden

    return [overridden(level, graph) for level in levels]


def _for_judge(levels: list[Level], judge: Judge | None) -> list[Level]:
    """A kind's usual judge is implied, and naming it changes nothing."""
    if not judge or (judge is kind_of(levels[0].puzzle).judge and not judge.answer):
        return levels
    return [replace(level, judge=judge, judge_limit=judge.limit) for level in levels]


def _read_text(
    typed: str,
    kind: Kind | None,
    comments: bool | None,
    judge: Judge | None,
    graph: GraphFlags | None,
) -> list[Level]:
    typed = with_plain_line_ends(typed)
    text, names = plain(typed), "|".join(each.name for each in all_kinds())
    may_be_graph = not kind or isinstance(kind.spec, GraphSpec)
    if may_be_graph and "{" in text and (dot := re.match(_DOT, typed)):
        from puzzles.readers.graphs.dot import read_dot

        return read_dot(typed, dot.end(), graph or GraphFlags())
    if "=" in text and re.search(_LEVEL_FILE.format(names), text):
        from puzzles.formats.level_file import read_level_file  # tomllib is slow to import

        return _with_flags(read_level_file(typed, kind), graph)
    if not text.strip():
        raise InputError("it is empty")
    if "fewest:" in text and re.search("fewest:(?! )", text):
        from puzzles.formats.share_code import read_codes

        return _with_flags(read_codes(text, kind), graph)
    if kind and kind.rules_file:
        return [_bare_board(text, kind)]
    if graph and not re.search(_CALL, text):
        from puzzles.readers.graphs.reader import read_graph

        return [read_graph(typed, graph)]
    from puzzles.readers.judges.detect import find_levels  # a built-in level opens without it

    try:
        levels = find_levels(text, kind, comments, judge)
    except InputError as error:
        from puzzles.readers.graphs.reader import looks_like_a_graph

        if type(error) is InputError and may_be_graph and not graph and looks_like_a_graph(typed):
            raise UnreadGraphError(error, typed) from None
        raise
    return _with_flags(levels, graph)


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


def open_source(
    name: str,
    kind: str | None = None,
    comments: bool | None = None,
    graph: GraphFlags | None = None,
) -> Source:
    """A file, standard input, a share code or a built-in level; or `InputError`."""
    kind, graph = _graph_or_kind(kind, graph)
    if name.lstrip().startswith("fewest:") and not os.path.isfile(name):
        return Source("Shared", read_levels(name, kind, None, graph))
    if not os.path.isfile(name) and (source := _built_in(name, kind)):
        return Source(name, _with_flags(source.asked_for, graph)) if graph else source
    text = read_file(name)
    try:
        levels = read_levels(text, kind, comments, graph)
    except RulesError:
        raise
    except InputError as error:
        error.source = label(name)
        raise
    path = os.path.abspath(name) if os.path.isfile(name) else None
    reader = partial(open_source, name, kind, comments, graph)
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
