"""Reads a function's arguments from code: in order, by name, or as variables."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.fields import nearest_key, unknown_key
from puzzles.kind import CallForm
from puzzles.readers.judges.expressions import ends_in_operator, goes_on
from puzzles.readers.judges.lines import not_evaluated
from puzzles.readers.judges.literals import (
    EMPTY_ARRAY,
    NUMBER,
    OPENING,
    Value,
    read_value,
    unexpected,
)
from puzzles.text import line_at, quote

_GAP = r"[\s,;|`\"']"  # between a call's arguments or a table's cells: `, ` or ` | `
_SKIP_GAP = re.compile(rf"{_GAP}*+")
_ANY_VALUE = re.compile(rf"{NUMBER}|{EMPTY_ARRAY}|{OPENING}")  # `3`, `new int[0]` or `[`
_PLAIN_LIST = (  # `[[1` or `[]`, but not a comprehension, or a list of variables
    rf"{EMPTY_ARRAY}|(?:{OPENING}\s*+){{9}}|(?:{OPENING}\s*+)++(?:-?\d|,|[\]}})][ \t]*+(?!\w)|\Z)"
)
_TABLE_CELL = re.compile(rf"{OPENING}\s*+(?:{OPENING}|[\]}})])")  # `[[` or `[]`
_MOST_LINES_APART = 6  # for a stray variable to belong with the next ones

Values = dict[str, Value]


class Call(NamedTuple):
    values: Values
    is_variables: bool = False

    @property
    def start(self) -> int:
        return min(value.start for value in self.values.values())


def _anchors(form: CallForm) -> re.Pattern[str]:
    """What an argument can start with, and what only a broken call would leave."""
    name = "|".join(form.numbers + form.lists)  # `start`
    numbers = rf"{_GAP}++".join([NUMBER] * len(form.numbers))  # `3, 1, 3`
    a_list = rf"{OPENING}|new\s|(?:{'|'.join(form.lists)})(?![\w.(\[])"  # `[` or `roads`
    assigns = r"(?::[ \t]*+[A-Za-z][\w\[\], ]{0,40}+=|=(?!=)|:|(?=\(?\{))"  # `: int =`, `=` or `:`
    patterns = (
        # `n, start, end = `
        rf"(?P<several>(?:(?:{name})\s*+,\s*+){{1,4}}+(?:{name}))\s*+=\s*+(?=-?\d|\[)",
        # `n = `, `"roads": ` or `traps2[] = `
        rf"(?P<name>(?i:{name}))_?\d{{0,3}}+[\"']?+(?:\[\d*+\]){{0,2}}+[ \t]*+{assigns}\s*+[\"']?",
        rf"(?<![-+])(?P<ordered>{numbers}){_GAP}++(?={a_list})",  # `3, 1, 3, ` before a list
    )
    short_call = (  # `solution(3, 1, [`, which lacks a number
        rf"\bsolution\s*+\((?=\s*+{NUMBER}\s*+(?:,|\Z))(?!\s*+{numbers}{_GAP}++(?:{a_list}))"
    )
    lone_list = r"[\[{]\s*+[\[{]\s*+\d++\s*+,\s*+\d++\s*+,\s*+-?\d++\s*+[\]}]"  # `[[1, 2, 3]`
    return re.compile(
        rf"(?<![\w.])(?:{'|'.join(patterns)})|(?P<short>{short_call})|(?P<lone>{lone_list})"
    )


def _follows_operator(before: str) -> bool:
    if not (line := before.rpartition("\n")[2].strip()):
        return False
    return ends_in_operator(line)


class CallReader:
    def __init__(self, form: CallForm, text: str, live: Sequence[Call] = ()) -> None:
        """For comments, `live` is what the code around them holds."""
        self._form = form
        self._text = text
        self._is_remark = bool(live)
        self._has_twins = any(call.is_variables for call in live)
        self._names = form.numbers + form.lists
        self._named: Values = {}  # so far, toward the next call
        self._computed: dict[str, int] = {}  # where a literal went on as an expression
        self._last_end = 0  # of the last whole set
        self.spans: list[tuple[int, int]] = []  # of every value read
        self.doubt: InputError | None = None

    def __iter__(self) -> Iterator[Call]:
        anchors = _anchors(self._form)
        at = 0
        while anchor := anchors.search(self._text, at):
            at = anchor.end()
            try:
                values = self._values_at(anchor)
                self.spans += [(value.start, value.end) for value in values.values()]
                at = max([at, *(value.end for value in values.values())])
                if len(values) == len(self._names):
                    yield Call(values)
                elif call := self._gather(values):
                    yield call
            except InputError:
                if not (self._has_twins and (anchor["name"] or anchor["several"])):
                    raise
                self._named = {}
        self._abandon()

    def _before(self, offset: int) -> str:
        return self._text[max(offset - 60, 0) : offset]

    def _misshapen(self, offset: int) -> InputError:
        start = offset - len(self._before(offset).rpartition("\n")[2])
        return unexpected(self._text, start, ", ".join(self._names))

    def _values_at(self, anchor: re.Match[str]) -> Values:
        start, end = anchor.span()
        before = self._before(start)
        if anchor["name"]:
            name = anchor["name"].lower()
            shape = re.compile(_PLAIN_LIST if name in self._form.lists else NUMBER)
            return self._by_name(name, end) if shape.match(self._text, end) else {}
        if anchor["several"]:
            names = re.findall(r"\w+", anchor["several"])  # `n`, `start`
            return self._in_order(names, end)
        if numbers := anchor["ordered"]:
            if "," not in numbers and not _TABLE_CELL.match(self._text, end):
                return {}  # other numbers, which happen to stand before a bracket
            if self._text.startswith(self._form.lists, end) and "(" not in before[-20:]:
                return {}
            has_too_many = re.search(r"\d[ \t]*+,[ \t]*+\Z", before)  # `9, `
            # `3\n1, 3`, but not `3,\n1, 3`
            takes_from_above = numbers.count("\n") == 1 and not re.search(r",\s*+\n", numbers)
            if has_too_many or takes_from_above:
                raise self._misshapen(end)
            if _follows_operator(before):
                raise not_evaluated(self._text, start, f"'{self._names[0]}'")
            return self._in_order(self._names, start)
        if anchor["short"] or re.search(r"\d[ \t,|;]++\Z", before):  # `3, ` before a lone list
            raise self._misshapen(start)
        self.doubt = self.doubt or self._misshapen(start)
        return {}

    def _goes_on(self, name: str, end: int) -> bool:
        if self._text[end : end + 200].lstrip()[:1] in ",)}0123456789":
            return False  # as in the judge's form, which so needs no more patterns
        return goes_on(self._text, end, name in self._form.numbers)

    def _by_name(self, name: str, at: int) -> Values:
        """An expression may be a program's own, as `traps = [0] * n` is. It counts if missed."""
        value = read_value(self._text, at, name)
        if not self._goes_on(name, value.end):
            return {name: value}
        if name == self._form.lists[0] and value.value:
            raise not_evaluated(self._text, value.end, f"'{name}'")
        self._computed[name] = value.end
        return {}

    def _in_order(self, names: Sequence[str], at: int) -> Values:
        values = {}
        for name in names:
            gap = _SKIP_GAP.match(self._text, at)
            start = gap.end() if gap else at
            if name in self._form.lists and self._text.startswith(self._form.lists, start):
                break  # the rest come by name
            if not _ANY_VALUE.match(self._text, start):
                raise unexpected(self._text, at, f"'{name}'")
            values[name] = read_value(self._text, start, name)
            at = values[name].end
            if self._goes_on(name, at):
                raise not_evaluated(self._text, at, f"'{name}'")
        return values

    def _gather(self, values: Values) -> Call | None:
        """A program has its own variables of these names. Only a set with data is a puzzle."""
        for name, value in values.items():
            last = max((each.end for each in self._named.values()), default=value.start)
            is_far = self._text.count("\n", last, value.start) > _MOST_LINES_APART
            if name in self._named and (self._has_data or name == self._names[0]):
                self._abandon(f" before '{name}' is given again")
            elif is_far and not self._has_data:
                self._abandon()
            self._named[name] = value
        if len(self._named) < len(self._names):
            return None
        call = Call(self._named)
        self._named = {}
        self._computed = {}
        self._last_end = max(value.end for value in call.values.values())
        # `(n=` or `{"n": `
        in_brackets = re.search(r"[({]\s*+[\"']?\w++[\"']?\s*+[=:]\s*+\Z", self._before(call.start))
        return call._replace(is_variables=not in_brackets)

    @property
    def _has_data(self) -> bool:
        main_list = self._named.get(self._form.lists[0])
        return bool(main_list and main_list.value)

    def _abandon(self, when: str = "") -> None:
        """Drop an incomplete set, unless it was meant as a puzzle."""
        named = self._named
        has_data = self._has_data
        self._named = {}
        computed = self._computed
        self._computed = {}
        is_begun = len(named) > (3 if self._is_remark else 1) and self._names[0] in named
        if self._has_twins or not (has_data or is_begun):
            return
        missing = next(name for name in self._names if name not in named)
        if missing in computed:
            raise not_evaluated(self._text, computed[missing], f"'{missing}'")
        first = Call(named).start
        last = max(value.end for value in named.values())
        keys = re.compile(r"\b([A-Za-z_]{1,20}+)[\"']?\s*+[=:]\s*+([^\n,]{0,40})")  # `trap = [2]`
        for key in keys.finditer(self._text, max(first - 100, self._last_end), last + 100):
            if key[1] == missing:
                shape = "a list of numbers" if missing in self._form.lists else "a whole number"
                cause = f"'{missing}' must be {shape}, not {quote(key[2].strip())}"
            elif nearest_key(key[1], self._names) == missing:
                cause = unknown_key(key[1], self._names)
            else:
                continue
            raise InputError(cause, line_at(self._text, key.start()))
        raise InputError(f"'{missing}' is missing{when}", line_at(self._text, first))
