import io
import sys
from typing import NamedTuple

import pytest

from tui.cli import main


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
