"""The lists, dictionaries, names and numbers that are written out in a program."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.readers.code.brackets import Group, Part, Place, Word, is_mark, is_name, split

# What may stand before a list or a number and leave it as it is, such as `np.array` or `float`.
_WRAPPER = (
    r"(?i)(?:\w+[.:]+)*(?:array|aslist|of|listof|arrayof|vec|list|tuple|set|dict|matrix|make_pair"
    r"|make_tuple|edge|road|pair|(?:int|float)[0-9]*|decimal)"
)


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


Value = Word | Items | Pairs | Computed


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
