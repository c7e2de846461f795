"""The record through which a kind of puzzle joins the game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzles.formats.fields import Fields
from puzzles.level import Level
from puzzles.puzzle import Puzzle


class BoardForm(NamedTuple):
    """A kind that can be written as rows of symbols, with or without a size line."""

    pieces: str  # its symbols besides floor and wall, which also tell its boards from others
    build: Callable[[Sequence[str]], Puzzle]
    judge_limit: int | None = None


class TextForm(NamedTuple):
    """A judge's form that belongs to one kind."""

    opening: str  # a regular expression for how such a text starts
    read: Callable[[str], list[Level]]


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
    board: BoardForm | None = None
    forms: tuple[TextForm, ...] = ()
