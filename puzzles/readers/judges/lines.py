"""Numbers and places in pasted text, with errors that name their line."""

from puzzles.errors import InputError
from puzzles.fields import MOST_DIGITS
from puzzles.text import line_at, quote

ADVICE = "nothing is evaluated, so write out the result"


class LineCounter:
    """The lines of many offsets, each counted from the one before."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._line = 1

    def line_at(self, offset: int) -> int:
        self._line += self._text.count("\n", self._offset, offset)
        self._line -= self._text.count("\n", offset, self._offset)
        self._offset = offset
        return self._line


def not_evaluated(text: str, at: int, what: str) -> InputError:
    after = text[at : at + 40].partition("\n")[0]
    excerpt = quote(text[max(at - 10, 0) : at].rpartition("\n")[2] + after)
    return InputError(f"{what} is changed at {excerpt}; {ADVICE}", line_at(text, at))


def whole_number(word: str, line: int) -> int:
    digits = word.removeprefix("-")
    if not (digits.isascii() and digits.isdigit()):
        raise InputError(f"{quote(word)} is not a whole number", line)
    if len(digits) > MOST_DIGITS:
        raise InputError(f"{quote(word)} is too long; the limit is {MOST_DIGITS} digits", line)
    return int(word)
