"""The ways input can be wrong."""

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


class UnreadGraphError(InputError):
    """A text that is no puzzle, but could be read as a graph if that were asked for."""

    def __init__(self, error: InputError, text: str) -> None:
        self.text = text
        super().__init__(
            f"{error.cause}. It looks like a graph, which --kind graph reads", error.line
        )


class AmbiguousGraphError(InputError):
    """A graph's text with two readings. `readings` says what each `--layout` makes of it."""

    def __init__(self, readings: dict[str, str], line: int) -> None:
        self.readings = readings
        flags = " or ".join(f"--layout {layout}" for layout in readings)
        super().__init__(
            f"this may be {' or '.join(readings.values())}; say which with {flags}", line
        )
