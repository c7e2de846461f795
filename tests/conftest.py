import io
import sys
from typing import NamedTuple

import pytest

from puzzles import registry
from tui.cli import main


@pytest.fixture(autouse=True)
def system_clipboard(monkeypatch):
    """No test touches the real clipboard."""
    copied = []
    monkeypatch.setattr("tui.terminal.clipboard._copy", copied.append)
    return copied


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FEWEST_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture(autouse=True)
def _no_idle_work(monkeypatch):
    """Or every test that sees the home screen would make a daily."""
    monkeypatch.setattr("tui.app.router.SECONDS_BEFORE_PREPARING", 3_600)


@pytest.fixture(autouse=True)
def _own_registry(monkeypatch):
    """A kind that one test registers is gone by the next."""
    monkeypatch.setattr(registry, "_registered", dict(registry._registered))


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def fewest(capsys, monkeypatch):
    """Runs the command in this process, with `text` as its standard input."""

    def run(*arguments, text=""):
        data = text.encode() if isinstance(text, str) else text
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run
