import pyperclip
import pytest

from puzzles import registry


@pytest.fixture(autouse=True)
def system_clipboard(monkeypatch):
    """No test touches the real clipboard."""
    copied = []
    monkeypatch.setattr(pyperclip, "copy", copied.append)
    return copied


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FEWEST_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture(autouse=True)
def _own_registry(monkeypatch):
    """A kind that one test registers is gone by the next."""
    monkeypatch.setattr(registry, "_kinds", dict(registry._kinds))
