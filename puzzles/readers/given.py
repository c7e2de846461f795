"""What every reader is given."""

from dataclasses import dataclass
from functools import cached_property

from puzzles.readers.flags import Flags
from puzzles.text import plain


@dataclass(frozen=True)
class Given:
    """A text with plain line ends, and the user's flags for it."""

    typed: str
    flags: Flags

    @cached_property
    def plain(self) -> str:
        """The text without lookalikes of ASCII. Names and titles come from `typed` instead."""
        return plain(self.typed)
