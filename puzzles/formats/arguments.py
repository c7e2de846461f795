"""A function's arguments, written in order or as a JSON object. Nothing is evaluated."""

import json
import re
from collections.abc import Iterator, Sequence

from puzzles.errors import InputError, quote
from puzzles.formats.fields import unknown_key
from puzzles.formats.lines import item_offset, line_at

_SPACE = re.compile(r"\s*")
_LIST_OF_OBJECTS = re.compile(r"\s*\[(?=\s*\{)")
_DECODER = json.JSONDecoder()


class Call:
    """One set of arguments by name, and where each stands in the text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.values: dict[str, object] = {}
        self.offsets: dict[str, int] = {}

    def line_of(self, name: str, index: int | None) -> int:
        return line_at(self._text, item_offset(self._text, self.offsets[name], index))


class _Scanner:
    def __init__(self, text: str, at: int) -> None:
        self.text = text
        self._advance(at)

    def _advance(self, to: int) -> None:
        space = _SPACE.match(self.text, to)
        self.at = space.end() if space else to

    @property
    def at_end(self) -> bool:
        return self.at == len(self.text)

    def error(self, cause: str) -> InputError:
        return InputError(cause, line_at(self.text, min(self.at, len(self.text.rstrip()))))

    def unexpected(self, wanted: str) -> InputError:
        if self.at_end:
            return self.error(f"the text ends before {wanted}")
        rest = self.text[self.at : self.at + 80].partition("\n")[0]
        return self.error(f"expected {wanted}, but found {quote(rest)}")

    def skip(self, mark: str) -> bool:
        found = self.text.startswith(mark, self.at)
        if found:
            self._advance(self.at + len(mark))
        return found

    def expect(self, mark: str, wanted: str) -> None:
        if not self.skip(mark):
            raise self.unexpected(wanted)

    def value(self, wanted: str) -> object:
        try:
            value, end = _DECODER.raw_decode(self.text, self.at)
        except json.JSONDecodeError as error:
            begun = error.pos > self.at
            self._advance(error.pos)
            raise self.unexpected(f"the rest of {wanted}" if begun else wanted) from None
        except RecursionError:
            raise self.error(f"{wanted} is nested too deeply") from None
        except ValueError:
            raise self.error(f"a number in {wanted} is too long") from None
        self._advance(end)
        return value

    def argument(self, call: Call, name: str) -> None:
        call.offsets[name] = self.at
        call.values[name] = self.value(f"'{name}'")


def read_calls(text: str, names: Sequence[str]) -> Iterator[Call]:
    """Every call in `text`: one after another, or objects in one JSON list."""
    in_list = _LIST_OF_OBJECTS.match(text)
    scanner = _Scanner(text, in_list.end() if in_list else 0)
    while not scanner.at_end:
        yield _by_name(scanner, names) if scanner.skip("{") else _in_order(scanner, names)
        scanner.skip(",")
        if in_list and scanner.skip("]"):
            in_list = None
    if in_list:
        raise scanner.unexpected("the list's closing ]")


def _in_order(scanner: _Scanner, names: Sequence[str]) -> Call:
    call = Call(scanner.text)
    for name in names:
        if call.values:
            scanner.expect(",", f"a comma and '{name}'")
        scanner.argument(call, name)
    return call


def _by_name(scanner: _Scanner, names: Sequence[str]) -> Call:
    call = Call(scanner.text)
    opening = scanner.at
    while not scanner.skip("}"):
        if call.values:
            scanner.expect(",", "a comma or }")
        if not scanner.text.startswith('"', scanner.at):
            raise scanner.unexpected("a key in double quotes")
        name = str(scanner.value("a key"))
        if name not in names:
            raise scanner.error(unknown_key(name, names))
        if name in call.values:
            raise scanner.error(f"'{name}' is given twice")
        scanner.expect(":", f"a colon after '{name}'")
        scanner.argument(call, name)
    for name in names:
        if name not in call.values:
            raise InputError(f"'{name}' is missing", line_at(scanner.text, opening))
    return call
