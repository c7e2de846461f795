"""The small dialogs that any feature may ask for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from tui.control import requests
from tui.control.requests import Request
from tui.widgets.screen import ControlledScreen


def ask(app: App[Any], request: Request) -> None:
    """Shows the dialog. Its answer is acted on through the screen below, which then draws."""
    from tui.widgets.dialogs import Copied, Question, SaveAs

    def then(action: Callable[[], object] | None) -> None:
        if action and isinstance(app.screen, ControlledScreen):
            app.screen.perform(action)
        elif action:
            action()

    match request:
        case requests.Choose(title, text, answers, cancelled):
            actions = dict(enumerate(answers.values()))
            app.clear_notifications()  # they would cover its buttons
            question = Question(title, text, answers)
            app.push_screen(question, lambda at: then(cancelled if at is None else actions[at]))
        case requests.AskPath(suggestion, complaint, take, advice):
            dialog = SaveAs(suggestion, complaint, advice)
            app.push_screen(dialog, lambda path: then(partial(take, path) if path else None))
        case requests.Copy():
            app.copy_to_clipboard(request.text)
            app.push_screen(Copied(*request))
        case requests.EndChapter():
            from tui.play.chapter_end import ChapterEnd

            ending = ChapterEnd(request)
            app.push_screen(ending, lambda goes_on: then(request.then if goes_on else None))
