"""What the previews of a maze and of a graph share: a text is read again as its flags change."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.content import Content
from textual.widget import Widget

from puzzles.errors import InputError, UnsettledError
from puzzles.level import Level
from puzzles.readers.flags import Flags
from puzzles.readers.given import Choices
from puzzles.readers.table import read_levels
from puzzles.text import printable
from solvers.budget import Budget
from solvers.solver import Solution, Solver, Status
from tui.background import Background
from tui.control.requests import AskFlags
from tui.widgets.board import Board
from tui.widgets.dialogs import Dialog, button
from tui.widgets.text import Words

WARNING = "bold $text-warning"


class Attempt(NamedTuple):
    """One reading of the text. It has a level or an error."""

    level: Level | None
    error: InputError | None
    choices: Choices


class PreviewDialog(Dialog[Flags | str]):
    """Gives flags with which the text reads, or the other shape as which to preview it."""

    def __init__(self, request: AskFlags, controls: Sequence[Widget]) -> None:
        self._text = request.text
        self._reading = Background(self.call_later, self._fail)
        self.board = Board()
        self.message = Words("Reading…", id="message")
        self._is_readable = False
        self._is_accepted = False
        shape, *others = request.shapes
        buttons = [button(f"It is a {other}", f"dismiss('{other}')") for other in others]
        buttons += [button("Play  enter", "accept", True), button("Cancel  esc")]
        super().__init__(f"Open a {shape}", [*controls, self.board, self.message], buttons)

    @property
    @abstractmethod
    def flags(self) -> Flags:
        """As the controls now stand."""

    @abstractmethod
    def show(self, attempt: Attempt) -> Content:
        """Draws it and fits the controls to it. Gives the line that goes under the board."""

    def read_again(self) -> None:
        self._is_readable = False
        self._reading.run(partial(_attempt, self._text, self.flags), self._take)

    def on_mount(self) -> None:
        self.read_again()

    def on_unmount(self) -> None:
        self._reading.cancel()

    def _take(self, attempt: Attempt) -> None:
        level = attempt.level
        self._is_readable = level is not None
        if level and self._is_accepted:
            self.action_accept()
            return
        self._is_accepted = False
        said = self.show(attempt)
        self.message.say(said)
        if level:
            self._reading.run(
                lambda budget: Solver(level.puzzle).solve(budget=budget),
                lambda solution: self.message.say(_outlook(solution) + said),
            )

    def _fail(self, error: Exception) -> None:
        self.message.say(complaint(InputError(f"It could not be read: {error!r}")))

    def action_accept(self) -> None:
        """An Enter that comes before the reading waits for it."""
        self._is_accepted = self._reading.busy
        if self._is_readable and self.is_current:
            self.dismiss(self.flags)


def _attempt(text: str, flags: Flags, _: Budget) -> Attempt:
    choices = Choices()
    try:
        return Attempt(read_levels(text, flags, choices)[0], None, choices)
    except InputError as error:
        return Attempt(None, error, choices)


def reading_of(level: Level) -> Content:
    return Content(printable(f"Read as {level.reading}."))


def complaint(error: InputError) -> Content:
    """A doubt is only a warning, as the dialog has the controls that settle it."""
    text = str(error)
    style = "bold $text-error"
    if isinstance(error, UnsettledError):
        text = error.doubt
        style = WARNING
    return Content.styled(f"{text[0].upper()}{text[1:]}.", style)


def _outlook(solution: Solution) -> Content:
    """A wrong reading mostly shows as no route."""
    if solution.status is Status.UNSOLVABLE:
        return Content.styled("No route leads to the end. ", WARNING)
    if solution.cost is None:
        return Content()
    return Content.styled(f"Par {solution.cost:,}. ", "bold $text")
