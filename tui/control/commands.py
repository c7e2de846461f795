"""What a key, a click or a menu entry may call: the methods that are marked as commands.

A command's name stands in a string, so nothing but these marks says that it exists. A test
resolves every key, offer and menu entry against them.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

_Method = TypeVar("_Method", bound=Callable[..., Any])
_marks: dict[Callable[..., Any], bool] = {}  # whether each may shadow another of its name


class CommandError(LookupError):
    """A slip in the program: a name that no part has as a command, or that two parts have."""


def command(method: _Method) -> _Method:
    """Marks a method as a command. A method that overrides it is one too."""
    _marks[method] = False
    return method


def shadowing_command(method: _Method) -> _Method:
    """Marks a command that takes the place of a later part's command of the same name."""
    _marks[method] = True
    return method


@cache
def commands_of(owner: type) -> dict[str, bool]:
    """The names of a class's commands, each with whether it shadows."""
    return {
        name: _marks[member]
        for base in reversed(owner.__mro__)
        for name, member in vars(base).items()
        if callable(member) and member in _marks
    }


def has_command(part: object, name: str) -> bool:
    """Whether this object, or class, has a command of this name."""
    return name in commands_of(part if isinstance(part, type) else type(part))


def find_command(name: str, parts: Iterable[object]) -> Callable[..., object]:
    """The method of the one part that has this command, or of the first if that shadows."""
    owners = [part for part in parts if has_command(part, name)]
    if not owners:
        raise CommandError(f"there is no command {name!r}")
    first: type = type(owners[0])
    if len(owners) > 1 and not commands_of(first)[name]:
        raise CommandError(f"two parts have the command {name!r}, and neither shadows the other")
    method: Callable[..., object] = getattr(owners[0], name)
    return method
