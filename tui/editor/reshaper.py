"""The edits that the solver makes: pruning, the hardest start, harder and simpler."""

import os
from collections.abc import Callable
from functools import partial
from math import inf
from time import monotonic
from typing import Any

from puzzles.drafts.pack import Draft
from puzzles.errors import InputError, InvalidPuzzleError, RefusedEditError
from puzzles.puzzle import Puzzle
from solvers.analysis.level_survey import without_idle
from solvers.budget import Budget, OutOfBudgetError
from solvers.generate import reshaping
from solvers.generate.hardest import hardest_start
from solvers.generate.request import UnmetRequestError
from tui.background import Background, Post
from tui.control.commands import command
from tui.control.controller import failure_notice
from tui.control.notice import Notice, Offer
from tui.editor.document import Document

_REACTION = 1.0  # seconds
_UNDO = (Offer("^z", "Undo", "undo"),)


class Reshaper:
    """Each runs in the background, and is one step to undo. An edit in the meantime wins."""

    def __init__(self, document: Document, post: Post, tell: Callable[[Notice], None]) -> None:
        self._document = document
        self._tell = tell
        self._background = Background(post, self._failed)
        self._ended = -inf

    def stop(self) -> bool:
        """Whether an Esc was meant for this work, which may have ended just before it."""
        is_meant = self._background.busy or monotonic() - self._ended < _REACTION
        self._background.cancel()
        self._ended = -inf
        return is_meant

    def _puzzle(self) -> Puzzle:
        try:
            return self._document.level.draft.build()
        except InvalidPuzzleError as error:
            raise RefusedEditError(f"{error} first") from None

    def _run(
        self,
        doing: str,
        job: Callable[[Budget], Draft],
        report: Callable[[Any, Any], Notice],
        keeps_par: bool = False,
    ) -> None:
        """`report` gets the draft before and after."""
        before = self._document.level.draft

        def take(after: Draft) -> None:
            if self._document.level.draft == before:
                level = self._document.level
                changed = level._replace(draft=after, par=None)
                if not keeps_par:  # the old limit might leave no way to win
                    changed = changed._replace(limit=None)
                if after != before:
                    self._document.change(changed, object())
                self._tell(report(before, after))
                self._ended = monotonic()

        self._tell(Notice("", f"{doing}…", offers=(Offer("esc", "Stop", "back"),)))
        self._background.run(job, take)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, OutOfBudgetError):
            self._tell(Notice("Nothing changed:", "the search gave up.", "bad"))
        elif isinstance(error, UnmetRequestError):
            cause = str(error).partition(";")[0]
            self._tell(Notice("Nothing changed:", f"the generator {cause}.", "bad"))
        elif type(error) is InputError:
            self._tell(Notice("Nothing changed:", f"{error.cause}.", "bad"))
        else:
            self._tell(failure_notice(error))

    @command
    def prune(self) -> None:
        def report(before: Any, after: Any) -> Notice:
            count = len([*before.removable()]) - len([*after.removable()])
            if not count:
                return Notice("", "Nothing is idle.")
            return Notice("Removed", f"{count:,} idle, with par and routes as they were.", "good")

        self._puzzle()
        job = partial(without_idle, self._document.level.draft)
        self._run("Looking for what is idle", job, report, keeps_par=True)

    @command
    def hardest(self) -> None:
        def report(before: Draft, after: Draft) -> Notice:
            if after.build() == before.build():
                return Notice("", "No start on this board is harder.")
            return Notice("Moved", "to the hardest start.", "good", _UNDO)

        puzzle = self._puzzle()
        self._run("Trying every start", lambda budget: hardest_start(puzzle, budget)[0], report)

    @command
    def harder(self) -> None:
        job = partial(reshaping.harder, self._puzzle(), os.urandom(4).hex())
        self._run("Making it harder", job, lambda *_: Notice("Made", "harder.", "good", _UNDO))

    @command
    def simpler(self) -> None:
        job = partial(reshaping.simpler, self._puzzle(), os.urandom(4).hex())
        self._run("Making it simpler", job, lambda *_: Notice("Made", "simpler.", "good", _UNDO))
