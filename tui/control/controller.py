"""A controller holds a screen's state: it takes commands, and says what to show."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from puzzles.errors import RulesError
from puzzles.kind import Kind
from tui.control.commands import command, find_command
from tui.control.notice import Notice
from tui.control.requests import Back, Request, Toast


class Host(Protocol):
    """What a controller needs of its screen."""

    def post(self, work: Callable[[], object]) -> object:
        """From any thread: do this on the interface's, and then draw."""

    def ask(self, request: Request) -> object:
        """Pass a request up to the app."""


class Heading(NamedTuple):
    """The title bar's three parts."""

    place: str
    title: str
    figures: str


class Controller:
    """Its commands are the marked methods of itself and of its parts."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def parts(self) -> Sequence[object]:
        """The other objects that have commands, with any that shadows another first."""
        return ()

    def run(self, name: str, *arguments: object) -> object:
        """Does the command of this name."""
        return find_command(name, (self, *self.parts))(*arguments)

    def allows(self, name: str) -> bool:
        """Whether its key works now, and is in the menu."""
        return True

    def labels(self) -> Mapping[str, str]:
        """By command, the key bar's labels that depend on the moment."""
        return {}

    def help_topic(self) -> tuple[Kind | None, str]:
        """The kind whose rules the help gives, and a paragraph on the controls."""
        return None, ""

    @property
    def pace(self) -> float | None:
        """The seconds between calls of `tick`, while it wants any."""
        return None

    def tick(self) -> None:
        """Time has passed."""

    def start(self) -> None:
        """The screen is up, so work may be posted to it."""

    def resume(self) -> None:
        """The screen is on top again."""

    def catch_up(self) -> None:
        """Called before each drawing, whatever has happened."""

    def stop(self) -> None:
        """The screen is gone."""

    def failed(self, error: Exception) -> None:
        """Tell of an error that the app can outlive."""
        self.host.ask(failure_toast(error))

    @command
    def back(self) -> None:
        self.host.ask(Back())


def failure_notice(error: Exception) -> Notice:
    """For an error that the app can outlive. Any other is raised."""
    if isinstance(error, RulesError):
        return Notice("Mistake in", str(error), "bad")
    if isinstance(error, MemoryError):
        return Notice("Gave up:", "the memory ran out.", "bad")
    raise error


def failure_toast(error: Exception) -> Toast:
    """The same, where there is no panel to say it in."""
    return Toast(" ".join(failure_notice(error)[:2]), 12, "error")
