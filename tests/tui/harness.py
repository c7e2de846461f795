"""Runs a controller without Textual, as its screen would."""

from queue import Queue

import pytest

from puzzles.drafts.pack import LevelDraft, Pack, blank_draft
from puzzles.registry import find_kind
from tests.tui.driver import source_of
from tui.control.requests import Play
from tui.editor.controller import EditorController
from tui.editor.document import Document
from tui.play.controller import PlayController
from tui.storage.user_data import UserData


class Harness:
    def __init__(self, make):
        self.requests, self._posted = [], Queue()
        self.post, self.ask = self._posted.put, self.requests.append
        self.controller = make(self)
        self.perform(self.controller.start)

    def perform(self, work, *arguments):
        work(*arguments)
        self.controller.catch_up()
        return self

    def do(self, command, *arguments):
        assert self.controller.allows(command)
        return self.perform(self.controller.run, command, *arguments)

    def take_posted(self):
        self.perform(self._posted.get(timeout=30))

    def settle(self):
        """Wait for the solver."""
        while self.controller.pace:
            self.take_posted()
        return self

    def each(self, *commands):
        """Each is a name, or a name and its arguments."""
        for command in commands:
            self.do(*((command,) if isinstance(command, str) else command)).settle()
        return self

    def answer(self, label):
        """Press a button of the latest question."""
        return self.perform(self.requests.pop().answers[label])

    def open_next(self, controller):
        """The controller of the screen that was asked for."""
        return Harness(lambda host: controller(host, self.requests.pop()))

    @property
    def said(self):
        notice = self.controller.display().notice
        return f"{notice.lead} {notice.text}".strip()


def playing(source=None, *, text=None, moves=()):
    found, data = source_of(source, text), UserData(pytest.fail)
    harness = Harness(lambda host: PlayController(host, data, Play(found, found.opens_at)))
    return harness.settle().each(*(("play", move) for move in moves))


def drafting(source=None, *, text=None, kind=None):
    if found := source_of(source, text):
        document = Document.open(found, found.opens_at)
    else:
        document = Document(Pack((LevelDraft(blank_draft(find_kind(kind))),)))
    data = UserData(pytest.fail)
    return Harness(lambda host: EditorController(host, data, document, host.ask)).settle()
