"""The `fewest` command. Only the commands that open the app import Textual or Rich."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from puzzles.errors import InputError
from tui.cli.parser import parse
from tui.cli.status import Exit


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        command, options = parse(sys.argv[1:] if arguments is None else arguments)
        status: int = getattr(import_module(command.module), command.name)(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"fewest: {error}", file=sys.stderr)
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:
        # Python would otherwise complain once more, when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.CLOSED_PIPE
    return int(status)
