"""The system's own clipboard, for terminals that ignore a request to copy."""

from contextlib import suppress
from threading import Thread


def copy_to_system(text: str) -> None:
    """In the background, as it may start another program."""
    Thread(target=_copy, args=(text,), daemon=True).start()


def _copy(text: str) -> None:
    import pyperclip

    with suppress(pyperclip.PyperclipException, OSError, UnicodeError):  # there may be none
        pyperclip.copy(text)
