"""Typed access to the values of a TOML table or a JSON object."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import TypeVar, cast

from puzzles.costs import PLACES, Cost, exact, rounded
from puzzles.errors import InvalidPuzzleError
from puzzles.scene import Road
from puzzles.text import plain, quote

MOST_DIGITS = 18
BOARD_KEYS = ("board", "goal")  # their values are rows
Setting = tuple[int, int] | int | bool | str
_Setting = TypeVar("_Setting", bound=Setting)


class Fields:
    """Each getter gives a value of the right shape, or raises `InvalidPuzzleError`."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def allow_only(self, known: Collection[str]) -> None:
        for key in self._values:
            if key not in known:
                raise InvalidPuzzleError(unknown_key(key, known), key)

    def text(self, key: str) -> str:
        value = self._get(key)
        if not isinstance(value, str):
            raise InvalidPuzzleError(f"'{key}' must be text in quotes", key)
        return value

    def texts(self, key: str) -> list[str]:
        items = self._list(key)
        for index, item in enumerate(items):
            if not isinstance(item, str):
                cause = f"item {index + 1} of '{key}' must be text in quotes"
                raise InvalidPuzzleError(cause, key, index)
        return cast(list[str], items)

    def number(self, key: str) -> int:
        return _whole(self._get(key), key)

    def cost(self, key: str) -> Cost:
        return _cost(self._get(key), key)

    def numbers(self, key: str) -> list[int]:
        return [_whole(item, key, index) for index, item in enumerate(self._list(key))]

    def pair(self, key: str) -> tuple[int, int]:
        match self.numbers(key):
            case [first, second]:
                return first, second
        raise InvalidPuzzleError(f"'{key}' must be two numbers, such as [1, 2]", key)

    def setting(self, key: str, usual: _Setting) -> _Setting:
        """A value of the same type as its usual one; or that, if it is left out."""
        if key not in self:
            return usual
        if isinstance(usual, bool) and not isinstance(self._get(key), bool):
            raise InvalidPuzzleError(f"'{key}' must be true or false, without quotes", key)
        read = {tuple: self.pair, int: self.number, str: self.text, bool: self._get}[type(usual)]
        return cast(_Setting, read(key))

    def lists(self, key: str, *parts: str) -> list[list[int]]:
        """A list whose items each hold one number for each of `parts`."""
        items = enumerate(self._items(key, parts))
        return [[_whole(part, key, index) for part in item] for index, item in items]

    def roads(self, key: str) -> tuple[Road, ...]:
        """A list whose items each hold two rooms and a cost."""
        return tuple(
            Road(_whole(tail, key, index), _whole(head, key, index), _cost(cost, key, index))
            for index, (tail, head, cost) in enumerate(self._items(key, ("from", "to", "cost")))
        )

    def _items(self, key: str, parts: tuple[str, ...]) -> list[list[object]]:
        items = self._list(key)
        for index, item in enumerate(items):
            if not isinstance(item, list) or len(item) != len(parts):
                cause = f"item {index + 1} of '{key}' must be [{', '.join(parts)}]"
                raise InvalidPuzzleError(cause, key, index)
        return cast(list[list[object]], items)

    def board(self, aliases: str = "", meant: str = "", key: str = "board") -> tuple[str, ...]:
        text = plain(self.text(key)).translate(str.maketrans(aliases, meant, " \t"))
        return tuple(text.strip().split("\n"))

    def _get(self, key: str) -> object:
        if key not in self._values:
            raise InvalidPuzzleError(f"'{key}' is missing", key)
        return self._values[key]

    def _list(self, key: str) -> list[object]:
        value = self._get(key)
        if not isinstance(value, list):
            raise InvalidPuzzleError(f"'{key}' must be a list in square brackets", key)
        return value


def nearest_key(key: str, known: Collection[str]) -> str | None:
    """The known key that this may be a misspelling of."""
    from difflib import get_close_matches  # slow to import, and only errors need it

    return next(iter(get_close_matches(key[:40].lower(), known, n=1)), None)


def unknown_key(key: str, known: Collection[str]) -> str:
    """The complaint about a key that is not known."""
    nearest = nearest_key(key, known)
    advice = f"did you mean '{nearest}'?" if nearest else f"the keys are {', '.join(known)}"
    return f"unknown key {quote(key)}; {advice}"


def _whole(value: object, key: str, index: int | None = None) -> int:
    if type(value) is not int:  # isinstance would let true and false through
        found = {"list": "a list", "dict": "a table"}.get(type(value).__name__) or quote(value)
        quoted = " in quotes" if isinstance(value, str) else ""
        raise InvalidPuzzleError(f"'{key}' needs a whole number, not {found}{quoted}", key, index)
    if abs(value) >= 10**MOST_DIGITS:
        cause = f"a number in '{key}' is too long; the limit is {MOST_DIGITS} digits"
        raise InvalidPuzzleError(cause, key, index)
    return value


def _cost(value: object, key: str, index: int | None = None) -> Cost:
    """A file's decimals must have been parsed as `Decimal`, as a float is not exact."""
    if not isinstance(value, Decimal):
        return _whole(value, key, index)
    if not value.is_finite() or value.adjusted() >= MOST_DIGITS or rounded(value) != value:
        limits = f"at most {MOST_DIGITS} digits and {PLACES} decimal places"
        raise InvalidPuzzleError(
            f"a cost in '{key}' has {limits}, unlike {quote(value)}", key, index
        )
    return exact(value)
