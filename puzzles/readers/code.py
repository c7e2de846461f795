"""A program's text as words and brackets, and the values that are written out in it.

Python, JSON, JavaScript, Java, C++ and MATLAB write lists and dictionaries much alike, so one
tolerant grammar serves them all. Nothing is run, and whatever would need running is `Computed`.
"""

import ast
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.text import plain, quote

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
# What may stand before a list or a number and leave it as it is, such as `np.array` or `float`.
_WRAPPER = (
    r"(?i)(?:\w+[.:]+)*(?:array|aslist|of|listof|arrayof|vec|list|tuple|set|dict|matrix|make_pair"
    r"|make_tuple|edge|road|pair|(?:int|float)[0-9]*|decimal)"
)
_CHANGES = ("=", "+=", "-=", "*=", "/=", "|=")
_ONLY_READS = (
    "items keys values get copy length size shape index count forEach map filter begin end entries"
)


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


class Items(NamedTuple):
    """A list, a tuple or a set."""

    items: list["Value"]
    line: int


class Pairs(NamedTuple):
    """A dictionary or an object."""

    pairs: list[tuple["Value", "Value"]]
    line: int


class Computed(NamedTuple):
    """An expression, whose value is known only by running it."""

    line: int


Part = Word | Group
Value = Word | Items | Pairs | Computed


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


def is_name(part: Part | Value | None) -> bool:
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


def value_of(group: Group) -> Value:
    """What the brackets hold."""
    runs = split(group.parts, ",")
    if group.opener == "[" and (rows := _matlab_rows(group, len(runs))):
        return Items([Items(_spaced(row), row[0].line) for row in rows], group.line)
    if len(runs) == 1 and group.opener == "[" and len(spaced := _spaced(runs[0])) > 1:
        return Items(spaced, group.line)
    pairs = [pair for run in runs if (pair := pair_in(run, group.line))]
    if not pairs:
        return Items([expression(run, group.line) for run in runs], group.line)
    return Pairs(pairs, group.line) if len(pairs) == len(runs) else Computed(group.line)


def _matlab_rows(group: Group, runs: int) -> list[list[Part]]:
    """Semicolons end its rows; or line ends do, where there are no commas."""
    if any(isinstance(part, Group) for part in group.parts):
        return []
    rows = [row for row in split(group.parts, ";") if row]
    if len(rows) == 1 and runs == 1:
        rows = [list(row) for _, row in groupby(rows[0], key=lambda part: part.line)]
    return rows if len(rows) > 1 else []


def _spaced(parts: Sequence[Part]) -> list[Value]:
    """Values with spaces between, as MATLAB and numpy write them."""
    values: list[Value] = []
    sign: list[Part] = []
    for part in parts:
        if is_mark(part, "-"):
            sign = [part]
        elif not is_mark(part, ","):
            values.append(expression([*sign, part], part.line))
            sign = []
    is_plain = all(isinstance(value, Word) for value in values)
    is_nested = all(isinstance(value, Items) for value in values)
    are_names = sum(map(is_name, values)) == len(values) or Word("for", "name", 0)[:2] in (
        value[:2] for value in values
    )
    return values if (is_plain and not are_names) or is_nested else [Computed(parts[0].line)]


def pair_in(run: Sequence[Part], line: int) -> tuple[Value, Value] | None:
    """A key and its value, as in `"a": 1` or `weight=5`."""
    for at, part in enumerate(run[:3]):
        if at and is_mark(part, ":", "=", "=>"):
            return expression(run[:at], line), expression(run[at + 1 :], line)
    return None


def expression(run: Sequence[Part], line: int) -> Value:
    """The value of what stands between two commas."""
    match run:
        case [Word(sort="number" | "string" | "name") as word]:
            return word
        case [Group() as group]:
            return value_of(group)
        case [Word("-", "mark"), Word(number, "number", line)]:
            return Word(f"-{number}", "number", line)
        case [Word("new", "name"), *_, Group() as group]:
            return value_of(group)
        case [Word(name, "name"), Group() as group] if re.fullmatch(_WRAPPER, name):
            value = value_of(group)
            is_one = isinstance(value, Items) and len(value.items) == 1 and group.opener == "("
            return value.items[0] if is_one and isinstance(value, Items) else value
        case [Word("vec", "name"), Word("!"), Group() as group]:
            return value_of(group)
    return Computed(run[0].line if run else line)


def text_of(value: Value) -> str:
    """A name or a number as it was written; or `InputError`."""
    if not isinstance(value, Word):
        cause = "a plain name or number must stand here, as the code is not run"
        raise InputError(cause, value.line)
    return value.text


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


def bare_rows(program: Group) -> Items | None:
    """The rows of a text that is only lists side by side, without brackets around them all."""
    rows = [part for part in program.parts if not is_mark(part, ",", ";")]
    if len(rows) < 2 or not all(isinstance(row, Group) for row in rows):
        return None
    return Items([expression([row], row.line) for row in rows], rows[0].line)


def literals_in(outer: Group, fits: Callable[[Value], bool]) -> Iterator[tuple[Place, Value]]:
    """The outermost lists and dictionaries that fit."""
    for at, part in enumerate(outer.parts):
        if not isinstance(part, Group):
            continue
        place = Place(outer, at)
        is_a_call = part.opener == "(" and is_name(place.beside(-1))
        # With its name, as `List.of(...)` is a list, and `f(...)` is none.
        value = expression(outer.parts[at - is_a_call : at + 1], part.line)
        if fits(value):
            yield place, value
        else:
            yield from literals_in(part, fits)


def refuse_changes(program: Group, literal: Place) -> None:
    """Raises `InputError` if code works on this literal, or changes the variable that holds it."""
    group = literal.beside(0)
    after = literal.beside(1)
    assert isinstance(group, Group)
    is_followed = after is not None and after.line == group.last_line
    is_worked_on = is_followed and (isinstance(after, Group) or is_mark(after, *"+-*/|.'"))
    if is_worked_on or is_mark(literal.beside(-1), *"+*|"):
        cause = "code works on this list, and is not run; give the values alone"
        raise InputError(cause, group.last_line)
    variable = _variable_of(program, group)
    if variable:
        for place in places_in(program):
            word = place.beside(0)
            if (
                variable
                and word is not variable
                and is_name(word)
                and _changes(place, variable.text)
            ):
                assert word
                cause = (
                    f"code changes {quote(variable.text)}, and is not run; give the values alone"
                )
                raise InputError(cause, word.line)


def _variable_of(outer: Group, literal: Group) -> Word | None:
    """The name before the last `=` of the statement that holds the literal."""
    holds = (
        at
        for at, part in enumerate(outer.parts)
        if isinstance(part, Group)
        and part.line <= literal.line <= part.last_line
        and (part is literal or any(each.beside(0) is literal for each in places_in(part)))
    )
    at = next(holds)
    holder = outer.parts[at]
    assert isinstance(holder, Group)
    if holder is not literal and (inner := _variable_of(holder, literal)):
        return inner
    before = outer.parts[max(at - 30, 0) : at]
    signs = [
        index
        for index, part in enumerate(before)
        if is_mark(part, "=")
        and (index == len(before) - 1 or before[index + 1].line == holder.line)
    ]
    if not signs:
        return None
    left = [part for part in before[: signs[-1]] if part.line == before[signs[-1]].line]
    typed = split(left, ":")[-2:][:1]  # `edges: list[Edge] =`
    names = [part for run in typed for part in run if isinstance(part, Word) and is_name(part)]
    return names[-1] if names else None


def _changes(place: Place, variable: str) -> bool:
    """Whether this name starts `graph[a][b] = 3`, `graph[a].append(b)` or the like."""
    word = place.beside(0)
    assert isinstance(word, Word)
    if word.text != variable and not word.text.startswith(f"{variable}."):
        return False
    methods = word.text.removeprefix(variable).split(".")[1:]
    step = 1
    while True:
        part = place.beside(step)
        following = place.beside(step + 1)
        if isinstance(part, Group) and part.opener == "[":
            step += 1
        elif is_mark(part, ".") and isinstance(following, Word):
            methods += following.text.split(".")
            step += 2
        else:
            break
    is_called = isinstance(part, Group) and part.opener == "("
    if is_called and methods and methods[-1] not in _ONLY_READS.split():
        return True
    before = place.beside(-1)
    if isinstance(before, Word) and before.text == "del":
        return True
    is_keyword_argument = step == 1 and place.outer.opener == "("
    return is_mark(part, *_CHANGES) and not is_keyword_argument
