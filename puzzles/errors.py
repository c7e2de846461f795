"""The ways input can be wrong, and how to quote it safely."""

import re

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTE_LENGTH = 40


class InputError(ValueError):
    """Text that can't be read as puzzles or moves."""

    def __init__(self, cause: str, line: int | None = None, source: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.source = source

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else None
        place = ", ".join(filter(None, [self.source, line]))
        return printable(f"{place}: {self.cause}" if place else self.cause)


class AmbiguousCommentsError(InputError):
    """A board without a size line, whose rows all start with what may be a comment mark."""

    def __init__(self, row: str, line: int) -> None:
        cause = f"the # that starts {quote(row)} may be a comment mark or a wall"
        super().__init__(f"{cause}; add a size line, or say which with --comments yes|no", line)


class IllegalMoveError(ValueError):
    """A well-formed move that the rules don't allow from this position."""


class InvalidPuzzleError(ValueError):
    """A puzzle that breaks its kind's rules. Readers turn `field` and `index` into a line."""

    def __init__(self, cause: str, field: str, index: int | None = None) -> None:
        super().__init__(cause)
        self.field = field
        self.index = index


class RefusedEditError(ValueError):
    """An edit that would take a draft past a limit."""


def printable(text: str) -> str:
    """`text` on one line, without the characters that a terminal would act on."""
    return CONTROLS.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def quote(value: object) -> str:
    """A short quotation of someone's input, for a message."""
    text = printable(str(value)[: _QUOTE_LENGTH + 1])
    return f"'{text}'" if len(text) <= _QUOTE_LENGTH else f"'{text[:_QUOTE_LENGTH]}...'"


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
