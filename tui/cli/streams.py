"""Standard output and standard error, which may be closed, full, or in a narrow encoding."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare_streams() -> None:
    """Raises `OSError` if there is nowhere to print."""
    if sys.stderr is None:  # `print` would send the messages to standard output instead
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if sys.stdout is None:
        raise OSError(errno.EBADF, "it is closed")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def print_json(**fields: object) -> None:
    """As one object on one line, so that several answers make JSON Lines."""
    from puzzles.formats.json_text import json_text  # json is slow to import

    print(json_text(fields))


def tell(message: str) -> None:
    """Say something on standard error. If that fails, the answer must still be printed."""
    try:
        print(f"fewest: {message}", file=sys.stderr)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO | None) -> None:
    """Drop what is buffered, or Python would complain again when it flushes on the way out."""
    if stream is not None:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def needs_ascii(is_asked: bool) -> bool:
    """Whether ASCII was asked for, or is all that standard output can take."""
    return is_asked or "utf" not in (sys.stdout.encoding or "").lower()
