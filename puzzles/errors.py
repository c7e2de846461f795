"""The ways input can be wrong."""

import re
from collections.abc import Sequence

from puzzles.text import printable, quote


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
        self.doubt = f"the # that starts {quote(row)} may be a comment mark or a wall"
        super().__init__(
            f"{self.doubt}; add a size line, or say which with --comments yes|no", line
        )


class AmbiguousProblemError(InputError):
    """A text that fits several problems. `readings` says, by problem, how each would take it."""

    def __init__(self, readings: dict[str, str], readable: str, line: int) -> None:
        self.readings = readings
        self.readable = readable  # one of them that takes it without a fault
        fits = "; ".join(f"{problem}: {reading}" for problem, reading in readings.items())
        super().__init__(f"this fits several problems ({fits}); say which with --kind", line)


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


class RulesError(InputError):
    """A mistake in a rules file. Its place is always in that file, whatever was being read."""


class RulesAsPuzzleError(InputError):
    """A rules file that was given in place of its levels."""


class UnsettledError(InputError):
    """A maze or a graph that a flag would settle. The app asks over a preview instead."""

    def __init__(self, cause: str, line: int | None = None, shapes: Sequence[str] = ()) -> None:
        super().__init__(cause, line)
        self.shapes = shapes  # `maze` or `graph`, or both with the likelier first
        self.text = ""  # all that was being read, as standard input can't be read again

    @property
    def doubt(self) -> str:
        """Without its advice on flags, for where there are none to give."""
        return re.split(r"; [^;]*--\w", str(self))[0]
