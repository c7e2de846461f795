"""Level files: TOML with a format number and a table for each puzzle."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

import tomli

from puzzles.costs import Cost
from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.fields import BOARD_KEYS, Fields
from puzzles.kind import Kind
from puzzles.level import Level, PackAbout
from puzzles.registry import all_kinds, find_kind
from puzzles.text import line_at, plain, quote

FORMAT = 1
_HEAD_KEYS = ("format", *PackAbout._fields, "puzzle")
COMMON_KEYS = ("kind", "title", "note", "limit", "par", "chapter")

# Strings and comments are matched only to step over what they hold.
LANDMARKS = re.compile(
    r"""
      ^[ \t]*(?P<table>\[\[[ \t]*["']?puzzle["']?[ \t]*\]\])
    | ^[ \t]*\[*["']?(?P<key>[^\s"'=\[\]\#,]+)["']?[ \t]*(?:=[ \t]*|\]+[ \t]*$)
    | "{3}(?s:.*?)"{3} | '{3}(?s:.*?)'{3} | "(?:\\.|[^"\\\n])*" | '.*?' | \#.*
    """,
    re.MULTILINE | re.VERBOSE,
)
# These are for faults alone, and are not compiled until one is met.
_TEXT_LINE = (
    r"[\s\u200b]*+(?P<key>title|note|chapter|author)\s*+=\s*+"
    r'(?P<quote>["“”])(?!"")(?P<text>[^#]*)["“”][\s\u200b]*+'
)
_LIST_MARKS = r"""[\[\],]|#.*|"(?:\\.|[^"\\\n])*"|[^\s\[\],#]+"""
_BEFORE_FIRST_ROW = r"""(?:"{3}|'{3})\s*"""


def read_level_file(
    text: str, kind: Kind | None = None, usual_kind: Kind | None = None
) -> list[Level]:
    """Every table must be of `kind`, if given. One that names none is of that or `usual_kind`."""
    if has_lookalike_keys(text):
        text = _mended(text)  # in quotes, such a key is valid TOML, but no key of ours
    try:
        document = _parse(text)
    except InputError:
        if (mended := _mended(text)) == text:
            raise
        text = mended
        document = _parse(mended)
    number = 0  # of the puzzle being read
    try:
        levels = []
        tables = _puzzle_tables(document)
        head = Fields(document)
        about = PackAbout(*(head.text(key) if key in head else None for key in PackAbout._fields))
        for table in tables:
            number += 1
            level = level_from(Fields(table), kind if "kind" in table else kind or usual_kind)
            levels.append(replace(level, pack=about) if any(about) else level)
    except InvalidPuzzleError as error:
        raise InputError(str(error), _line_of(error, text, number)) from None
    return levels


def has_lookalike_keys(text: str) -> bool:
    keys = (mark["key"] or "" for mark in LANDMARKS.finditer(text))
    return not text.isascii() and any(plain(key) != key for key in keys)


def _mended(text: str) -> str:
    """Undoes what chats and word processors do, line for line. A title's own text is left alone."""
    lines = text.split("\n")
    fences = [
        at for at, line in enumerate(lines) if "```" in line and not re.match(_TEXT_LINE, line)
    ]
    is_code = not fences or (len(fences) == 1 and "=" in "".join(lines[: fences[0]]))
    for at, line in enumerate(lines):
        if found := re.fullmatch(_TEXT_LINE, line):
            inner = re.sub(r'\\.|"', lambda mark: mark[0].rjust(2, "\\"), found["text"])
            line = (
                f'{found["key"]} = "{inner}"'
                if found["quote"] != '"' or not found[0].isascii()
                else line
            )
        elif "```" in line:
            lines[at] = plain(line).partition("```")[0] if is_code else ""
            is_code = not is_code
            continue
        else:
            line = plain(line)
        lines[at] = line if is_code else ""
    return "\n".join(lines)


def _parse(text: str) -> dict[str, object]:
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = int(found[1]) if found else line_at(text, len(text.rstrip()))
        excerpt = quote(text.split("\n")[line - 1].strip())
        raise InputError(f"not valid TOML at {excerpt}: {cause.lower()}", line) from None
    except RecursionError:
        raise InputError("its lists are nested too deeply") from None
    except (ValueError, ArithmeticError):
        raise InputError("it holds a number that is too long") from None


def _puzzle_tables(document: Mapping[str, object]) -> list[dict[str, object]]:
    fields = Fields(document)
    if "format" in fields and (version := fields.number("format")) != FORMAT:
        advice = "; a newer fewest may read it" if version > FORMAT else ""
        cause = f"this file is in format {version}, and this fewest reads format {FORMAT}{advice}"
        raise InvalidPuzzleError(cause, "format")
    tables = document.get("puzzle")
    if "kind" not in fields:
        fields.allow_only(_HEAD_KEYS)
    if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
        raise InvalidPuzzleError("no puzzle found: each starts with a line [[puzzle]]", "puzzle")
    fields.allow_only(_HEAD_KEYS)
    return tables


def level_from(fields: Fields, wanted: Kind | None) -> Level:
    if "kind" not in fields:  # it may be there, misspelt
        fields.allow_only(dict.fromkeys(COMMON_KEYS + sum((kind.keys for kind in all_kinds()), ())))
    try:
        if wanted and ("kind" not in fields or fields.text("kind") == wanted.name):
            kind = wanted
        else:
            kind = find_kind(fields.text("kind"))
    except InputError as error:
        raise InvalidPuzzleError(error.cause, "kind") from None
    if wanted and kind is not wanted:
        raise InvalidPuzzleError(f"this puzzle is {kind.name}, not {wanted.name}", "kind")
    fields.allow_only(COMMON_KEYS + kind.keys)
    return Level(
        kind.from_fields(fields),
        title=fields.text("title") if "title" in fields else None,
        note=fields.text("note") if "note" in fields else None,
        limit=_optional_cost(fields, "limit"),
        par=_optional_cost(fields, "par"),
        chapter=fields.text("chapter") if "chapter" in fields else None,
    )


def _optional_cost(fields: Fields, key: str) -> Cost | None:
    if key not in fields:
        return None
    if (cost := fields.cost(key)) < 0:
        raise InvalidPuzzleError(f"'{key}' is {cost}; it must be 0 or more", key)
    return cost


def _line_of(error: InvalidPuzzleError, text: str, puzzle_number: int) -> int:
    """The line of the key at fault, or else of its table. tomli keeps no positions."""
    tables = table_offset = 0
    for mark in LANDMARKS.finditer(text):
        if mark["table"]:
            tables += 1
            if tables == puzzle_number:
                table_offset = mark.start()
        elif mark["key"] == error.field and (tables == puzzle_number or not puzzle_number):
            if error.field not in BOARD_KEYS:
                return line_at(text, _item_offset(text, mark.end(), error.index))
            opening = re.compile(_BEFORE_FIRST_ROW).match(text, mark.end())
            if opening and error.index is not None:
                return line_at(text, opening.end()) + error.index
            return line_at(text, mark.end())
    return line_at(text, table_offset)


def _item_offset(text: str, start: int, index: int | None) -> int:
    """Where item `index` begins, in the JSON or TOML list at `start`."""
    if index is None:
        return start
    depth = commas = 0
    for mark in re.compile(_LIST_MARKS).finditer(text, start):
        if mark[0] == ",":
            commas += depth == 1
        elif depth == 1 and commas == index and not mark[0].startswith("#"):
            return mark.start()
        depth += (mark[0] == "[") - (mark[0] == "]")
    return start
