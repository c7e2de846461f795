"""The system's own clipboard, for terminals that ignore a request to copy."""

import subprocess
import sys
from contextlib import suppress
from threading import Thread

_COPY = "import sys, pyperclip; pyperclip.copy(sys.stdin.buffer.read().decode())"


def copy_to_system(text: str) -> None:
    """In the background, as it starts another program."""
    Thread(target=_copy, args=(text,), daemon=True).start()


def _copy(text: str) -> None:
    """In a process of its own, which keeps the complaints of xclip and the like off the screen."""
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-P", "-c", _COPY],
            input=text.encode(errors="replace"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )
