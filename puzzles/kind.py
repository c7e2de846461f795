"""The record through which a kind of puzzle joins the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from puzzles.fields import Fields
from puzzles.paste.page import LineOrFound
from puzzles.puzzle import Puzzle
from puzzles.spec import GraphSpec, GridSpec


class BoardForm(NamedTuple):
    """A kind that can be written as rows of symbols, with or without a size line."""

    pieces: str  # its symbols besides floor and wall, which also tell its boards from others
    build: Callable[[Sequence[str]], Puzzle]
    aliases: tuple[str, str] = ("", "")  # symbols that people type, and those that they mean

    def spelt(self, rows: Sequence[str]) -> list[str]:
        return (
            [row.translate(str.maketrans(*self.aliases)) for row in rows]
            if self.aliases[0]
            else [*rows]
        )


class CallForm(NamedTuple):
    """A kind whose judge calls a function: with these numbers, and then these lists."""

    numbers: tuple[str, ...]
    lists: tuple[str, ...]
    build: Callable[[Fields], Puzzle]


class Judge(NamedTuple):
    """The original problem's input. Each function takes the kind's own puzzles."""

    write: Callable[[Sequence[Any]], str]
    cannot_hold: Callable[[Any], str | None]  # what the form has no way to say
    out_of_bounds: Callable[[Any], str | None]  # what it can say, but the judge would never set
    limit: int | None = None


class Kind(NamedTuple):
    name: str
    title: str
    problem: str  # the judge's number, accepted in place of the name
    origin: str
    summary: str
    rules: tuple[str, ...]
    example: str  # one line that says what its judge's form looks like
    keys: tuple[str, ...]  # its own keys in a level file
    from_fields: Callable[[Fields], Puzzle]
    to_fields: Callable[[Any], dict[str, object]]
    spec: GridSpec | GraphSpec
    judge: Judge
    board: BoardForm | None = None
    call: CallForm | None = None
    # For its judges' other forms: each turns the lines that are its own into puzzles.
    finders: tuple[Callable[[Iterable[LineOrFound]], Iterator[LineOrFound]], ...] = ()
    # Its lists whose order means nothing, each with its value when left out.
    unordered: tuple[tuple[str, tuple[int, ...]], ...] = ()
