"""Lists of numbers as programming languages write them. Nothing is evaluated."""

import re
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.fields import MOST_DIGITS
from puzzles.text import line_at, quote

# What may stand before a list's bracket: `new int[][]`, `vector<int>`, `listOf`, `np.array`.
OPENING = (
    r"(?:new\s++\w{1,12}+\s*+(?:\[\s*+\]\s*+){1,3}+|(?:std::)?vector\s*+<[\w\s:<>]{1,60}+\s*+|vec!"
    r"|(?:\w{0,12}?(?:[aA]rrayOf|[lL]istOf)|List\.of|Arrays\.asList|(?:np\.)?array)(?=\())?+[\[{(]"
)
EMPTY_ARRAY = r"new\s++\w{1,12}+\s*+\[0\](?:\[\d?\])?+"  # `new int[0][3]`
NUMBER = r"-?\d++(?![\w.])"  # `-12`, but not `1.5` or `1st`
_TOKEN = re.compile(  # `12`, `,`, `]`, `new int[0]` or `[`
    rf"\s*+(?:(?P<number>{NUMBER})|(?P<comma>,)|(?P<close>[\]}})])|(?P<empty>{EMPTY_ARRAY})"
    rf"|(?P<open>{OPENING}))",
    re.ASCII,
)
_FRACTION = re.compile(r"\s*+(-?\d++[.e][\w.]*+)")  # `1.5` or `1e9`
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_DEEPEST = 4
_MOST_TOKENS = 1_000_000


class Value(NamedTuple):
    value: object
    start: int
    end: int
    item_starts: list[int]


def read_value(text: str, start: int, name: str) -> Value:
    """The number or list at `start`. A comma may trail."""
    open_lists: list[tuple[list[object], str]] = []  # each with its opening
    item_starts: list[int] = []
    at = start
    after_item = False
    for _ in range(_MOST_TOKENS):
        token = _TOKEN.match(text, at)
        kind = (token and token.lastgroup) or ""
        if kind == "close":
            fits = token and open_lists and token[kind] == _CLOSERS[open_lists[-1][1][-1]]
        else:
            fits = after_item == (kind == "comma")
        if not (token and fits):
            if fraction := _FRACTION.match(text, at):
                cause = f"'{name}' needs a whole number, not {quote(fraction[1])}"
                raise InputError(cause, line_at(text, fraction.end()))
            raise unexpected(text, at, f"the rest of '{name}'" if open_lists else f"'{name}'")
        at = token.end()
        after_item = kind not in ("comma", "open")
        if len(open_lists) == 1 and kind not in ("comma", "close"):
            item_starts.append(token.start(kind))
        if kind == "open":
            open_lists.append(([], token[kind]))
        if len(open_lists) > _DEEPEST:
            raise InputError(f"'{name}' is nested too deeply", line_at(text, at))
        if kind == "number" and len(token[kind]) > MOST_DIGITS + 1:
            cause = f"a number in '{name}' is too long; the limit is {MOST_DIGITS} digits"
            raise InputError(cause, line_at(text, at))
        if after_item:
            value = _closed(*open_lists.pop()) if kind == "close" else []
            value = int(token[kind]) if kind == "number" else value
            if not open_lists:
                return Value(value, start, at, item_starts)
            open_lists[-1][0].append(value)
    raise InputError(f"'{name}' is far longer than its limit", line_at(text, start))


def _closed(items: list[object], opening: str) -> object:
    """Round brackets around one list only pass it on, as in `array([1, 2])`; unlike `listOf(`."""
    passes_on = opening[-1] == "(" and not opening.endswith(("Of(", "of(", "List("))
    return items[0] if passes_on and len(items) == 1 and isinstance(items[0], list) else items


def unexpected(text: str, at: int, wanted: str) -> InputError:
    rest = text[at : at + 4096]
    found = rest.lstrip().partition("\n")[0].rstrip()
    if not found or found == ",":
        excerpt = text[max(at - 30, 0) : at].rpartition("\n")[2]
        return InputError(f"the text ends before {wanted}, at {quote(excerpt)}", line_at(text, at))
    return InputError(f"expected {wanted}, but found {quote(found)}", line_at(text, at))
