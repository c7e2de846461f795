"""A program's text as words, grouped by its brackets."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.text import plain

_TOKEN = r"""(?mx) [^\S\n]*+ (?:
    (?P<break> \n )
  | (?P<number> (?:[0-9]++(?:_[0-9]+)*+\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]+)? )
    (?:[lLfF]{1,2}\b)?
  | (?P<comment> (?:\#|//|```|(?<![^\n])%).* | /\*(?s:.*?)(?:\*/|\Z) | \"\"\"(?s:.*?)\"\"\" )
  | (?P<string> "(?:\\.|[^"\\\n])*+" | '(?:\\.|[^'\\\n])*+' | “[^”\n]*+” | ‘[^’\n]*+’ )
  | (?P<name> \w++(?:(?:\.|::)\w++)*+ | ∞ )
  | (?P<mark> => | [-+*/|&<>=!]= | \S )
)"""
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_MOST_VALUES = 1_100_000  # takes in a matrix of a thousand rooms
_MOST_LISTS = 40_000  # side by side; no graph or maze within the limits has more
_DEEPEST = 40


class Word(NamedTuple):
    """A token. Its sort is `number`, `string`, `name` or `mark`, and a string is unquoted."""

    text: str
    sort: str
    line: int


@dataclass(slots=True)
class Group:
    """What stands between a pair of brackets."""

    opener: str
    line: int
    parts: list["Word | Group"] = field(default_factory=list)
    last_line: int = 0
    inner_groups: int = 0


Part = Word | Group


def parse(text: str, first_line: int = 1) -> Group:
    """The whole text as one group; or `InputError`, if its brackets don't match."""
    if text.count(",") > _MOST_VALUES:
        raise InputError(f"it has too many values; the limit is {_MOST_VALUES:,}")
    line = first_line
    open_groups = [Group("", line)]
    for token in re.finditer(_TOKEN, text):
        sort = token.lastgroup or ""
        word = token[sort]
        if sort in ("break", "comment"):
            line += word.count("\n")
            continue
        word = _unquoted(word) if sort == "string" else plain(word)
        if sort == "mark" and word in _CLOSERS:
            open_groups.append(_opened(word, line, open_groups))
        elif sort == "mark" and word in _CLOSERS.values():
            if _CLOSERS.get(open_groups[-1].opener) != word:
                raise InputError(f"this {word} closes no bracket of its sort", line)
            open_groups.pop().last_line = line
        elif word.strip() or sort == "string":
            open_groups[-1].parts.append(Word(word, sort, line))
    if len(open_groups) > 1:
        raise InputError(f"this {open_groups[-1].opener} is never closed", open_groups[-1].line)
    return open_groups[0]


def _opened(opener: str, line: int, open_groups: list[Group]) -> Group:
    outer = open_groups[-1]
    outer.inner_groups += 1
    if outer.inner_groups > _MOST_LISTS:
        raise InputError(f"there are too many rows or roads; the limit is {_MOST_LISTS:,}", line)
    if len(open_groups) > _DEEPEST:
        raise InputError("it is nested too deeply", line)
    group = Group(opener, line)
    outer.parts.append(group)
    return group


def _unquoted(string: str) -> str:
    if "\\" in string:
        with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
            text: str = ast.literal_eval(string.replace("\\/", "/"))
            # JSON writes a rare character as two halves.
            return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return string[1:-1]


def is_mark(part: Part | None, *marks: str) -> bool:
    return isinstance(part, Word) and part.sort == "mark" and part.text in marks


def is_name(part: object) -> bool:
    return isinstance(part, Word) and part.sort == "name"


def split(parts: Sequence[Part], mark: str) -> list[list[Part]]:
    """The runs between marks, without the empty one that a last mark leaves."""
    runs: list[list[Part]] = [[]]
    for part in parts:
        if is_mark(part, mark):
            runs.append([])
        else:
            runs[-1].append(part)
    return runs if runs[-1] else runs[:-1]


class Place(NamedTuple):
    """A part, by the group that holds it and its index there."""

    outer: Group
    at: int

    def beside(self, offset: int) -> Part | None:
        """The part this many after it, or before it."""
        at = self.at + offset
        return self.outer.parts[at] if 0 <= at < len(self.outer.parts) else None


def places_in(outer: Group) -> Iterator[Place]:
    """Every part at any depth, in the order of the text."""
    for at, part in enumerate(outer.parts):
        yield Place(outer, at)
        if isinstance(part, Group):
            yield from places_in(part)
