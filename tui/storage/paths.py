"""Paths as people type them, and as a terminal writes a file that is dropped on it."""

import os
import re
import shlex
from contextlib import suppress
from urllib.parse import unquote, urlsplit

_LONGEST = 4096


def path_in(text: str) -> str:
    """The spelling of `text` that names something; or else the plainest, for a new file."""
    typed = text[:_LONGEST].strip().replace("\0", "")
    unquoted = typed.removeprefix("& ").strip("'\"")  # PowerShell writes & 'C:\my file'
    spellings = [typed, unquoted]
    with suppress(ValueError):
        spellings += words if len(words := shlex.split(typed)) == 1 else []  # my\ file
        if unquoted.startswith("file://"):
            path = unquote(urlsplit(unquoted).path)
            spellings.append(path.removeprefix("/") if os.name == "nt" else path)
    paths = [os.path.expanduser(spelling) for spelling in spellings]
    return next(filter(os.path.exists, paths), paths[1])


def file_stem(title: str) -> str:
    """Such as "part-ways"; empty for a title without a word."""
    return "-".join(re.findall(r"\w+", title.lower()))[:40]
