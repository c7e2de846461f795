"""Finds the puzzles in a text, whatever stands around them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from puzzles.errors import InputError
from puzzles.kind import Kind
from puzzles.kinds import KINDS
from puzzles.level import Level
from puzzles.paste.boards import BoardFinder
from puzzles.paste.page import Found, LineOrFound, bare_lines, numbers_in
from puzzles.text import plain, quote, with_plain_line_ends

_HUGE = 1 << 20  # characters; more of them take many seconds to read as tiny lines
_LEVEL_FILE = (
    r"""(?m)^[^\w\n"'\[#/]*+(?:\[\[?[ \t]*+["']?puzz|["']?format["']?[^\w\n=]*+=[^\w\n"']*+\d"""
    r"""|["']?kind["']?[^\w\n=]*+=[^\w\n]*+(?:{}))"""
)


def read_text(text: str, kind: Kind | None = None, comments: bool | None = None) -> list[Level]:
    typed = with_plain_line_ends(text)
    text = plain(typed)
    if "=" in text and re.search(_LEVEL_FILE.format("|".join(k.name for k in KINDS)), text):
        from puzzles.formats.level_file import read_level_file  # tomllib is slow to import

        return read_level_file(typed, kind)
    if not text.strip():
        raise InputError("it is empty")
    if "fewest:" in text and re.search("fewest:(?! )", text):
        from puzzles.formats.share_code import read_codes

        return read_codes(text, kind)
    found, doubts = ([], []) if _is_junk(text) else _find(text, [kind] if kind else KINDS, comments)
    if found:
        if "=" in text:
            from puzzles.paste.expressions import refuse_changed_strings  # only code needs it

            refuse_changed_strings(text, {each.number for each in found})
        levels = [level for _, level in sorted(found, key=lambda each: each.number)]
        return [replace(each, guess=None) if kind and each.guess else each for each in levels]
    start = len(text) - len(text.lstrip())
    first = quote(text[start : start + 80].partition("\n")[0].strip())
    expected = f"for {kind.name}, {kind.example}" if kind else "a level file or a judge's input"
    cause = f"{first} does not start a puzzle; expected {expected}"
    raise next(filter(None, doubts), InputError(cause, text.count("\n", 0, start) + 1))


def _is_junk(text: str) -> bool:
    if len(text) < _HUGE:
        return False
    from puzzles.paste.junk import is_junk  # only a huge text needs it

    return is_junk(text)


def _find(
    text: str, kinds: Sequence[Kind], comments: bool | None
) -> tuple[list[Found], list[InputError | None]]:
    """Each finder takes what is its own, and passes the rest on."""
    found: list[Found] = []
    doubts = []
    for form in (kind.call for kind in kinds if kind.call):
        if any(mark in text for mark in "[{("):
            from puzzles.paste.calls import find_calls  # its patterns are slow to compile

            calls, text, doubt = find_calls(form, text)
            found += calls
            doubts.append(doubt)
    boards = BoardFinder([kind for kind in kinds if kind.board] or KINDS, comments)
    lines = bare_lines(text, boards.alphabet.symbols)
    items: Iterable[LineOrFound] = (
        boards.find(lines) if any(kind.board for kind in kinds) else lines
    )
    has_calls = bool(found)
    items, found = chain(found, items), []
    for find in (find for kind in kinds for find in kind.finders):
        items = find(items)
    size_line = last = None  # of the lines that no finder took
    prose = 0  # how many of them hold more than numbers
    for item in items:
        if isinstance(item, Found):
            found.append(item)
            last = None
        elif item.text:
            last = item
            prose += not numbers_in(item.text)
            is_pair = "," not in item.text and len(numbers_in(item.text) or ()) == 2
            size_line = size_line or (item if is_pair else None)
    if has_calls and last and 1 < len(numbers_in(last.text) or ()) < 5:
        raise InputError(f"{quote(last.text)} starts a puzzle that is cut off", last.number)
    if size_line and (boards.has_found or not (has_calls or (any(doubts) and not found))):
        cause = "is a size line with no board under it, or part of a broken case"
        raise InputError(f"{quote(size_line.text)} {cause}", size_line.number)
    if boards.suspect:
        raise boards.suspect
    if not found and prose == len(boards.words):
        found = boards.words
    elif prose:
        found = [boards.as_guess(each) for each in found]
    return found, [boards.doubt, *doubts]
