"""Finding places in text, so that an error can name its line."""

import re

from puzzles.errors import InputError
from puzzles.text import quote

MOST_DIGITS = 18
ADVICE = "nothing is evaluated, so write out the result"

_LIST_MARKS = re.compile(r"[\[\],]|#.*|[^\s\[\],#]+")


class LineCounter:
    """The lines of many offsets, each counted from the one before."""

    def __init__(self, text: str) -> None:
        self._text, self._offset, self._line = text, 0, 1

    def line_at(self, offset: int) -> int:
        self._line += self._text.count("\n", self._offset, offset)
        self._line -= self._text.count("\n", offset, self._offset)
        self._offset = offset
        return self._line


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def not_evaluated(text: str, at: int, what: str) -> InputError:
    after = text[at : at + 40].partition("\n")[0]
    excerpt = quote(text[max(at - 10, 0) : at].rpartition("\n")[2] + after)
    return InputError(f"{what} is changed at {excerpt}; {ADVICE}", line_at(text, at))


def item_offset(text: str, start: int, index: int | None) -> int:
    """Where item `index` begins, in the JSON or TOML list at `start`."""
    if index is None:
        return start
    depth = commas = 0
    for mark in _LIST_MARKS.finditer(text, start):
        if mark[0] == ",":
            commas += depth == 1
        elif depth == 1 and commas == index and not mark[0].startswith("#"):
            return mark.start()
        depth += (mark[0] == "[") - (mark[0] == "]")
    return start


def whole_number(word: str, line: int) -> int:
    digits = word.removeprefix("-")
    if not (digits.isascii() and digits.isdigit()):
        raise InputError(f"{quote(word)} is not a whole number", line)
    if len(digits) > MOST_DIGITS:
        raise InputError(f"{quote(word)} is too long; the limit is {MOST_DIGITS} digits", line)
    return int(word)
